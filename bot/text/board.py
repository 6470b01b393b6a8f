"""The state of a fight as text."""

from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, escape, lines
from rules.view import CombatantView, View


def board(say: Catalogue, seen: View) -> Markup:
    order = sorted(seen.combatants.values(), key=lambda who: -(who.details.slot or 0))
    title = say("event-round-began", round=seen.round) if seen.round else None
    return lines([title, *(_row(say, seen, who) for who in order)])


def _row(say: Catalogue, seen: View, who: CombatantView) -> str:
    health = say.term(who.state) if who.hp is None else f"HP {who.hp}/{who.max_hp}"
    mana = f" MP {who.details.mp}/{who.details.max_mp}" if who.details.max_mp else ""
    notes = say.show([*who.conditions, *who.details.marks, *(effect.name for effect in who.details.effects)])
    mark = "▶" if who.id in seen.acting else "・"
    return f"{mark} {who.details.slot} {escape(who.name)} {health}{mana} {notes}".rstrip()
