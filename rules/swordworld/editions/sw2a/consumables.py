"""H25, H39: one consumable a round, and boosts before the dice."""

from rules.common.events import Event, Refusal, Word
from rules.engine.common_events import check_word
from rules.engine.game import Question
from rules.swordworld.actions import items
from rules.swordworld.combat import turn
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskBoost
from rules.swordworld.sheet.schema import Item


class ItemLimit(Refusal):
    rule = "H39"
    worth_asking = True
    who: Combatant


class BoostOffered(Event):
    who: Combatant
    check: Word


def has_used_item(fight: Fight, who: Combatant) -> bool:
    """Counting one that is declared and not yet rolled."""
    if any(one.actor == who.id and (one.stone or one.ability.kind == "item") for one in turn.promised(fight, who)):
        return True
    return bool(fight.state.round) and who.used_in.get("item") == fight.state.round


def check_item(fight: Fight, who: Combatant) -> None:
    """H39: one a round, on or off one's own turn."""
    if has_used_item(fight, who):
        fight.refuse(ItemLimit(who))


def _boost_items(who: Combatant) -> list[Item]:
    return [item for item in who.sheet.items if item.boost and item.count]


def boosts(attacker: Combatant, targets: list[Combatant], check: str) -> list[AskBoost]:
    """H25: an item that raises a check is used before the dice, never after."""
    asks = []
    for one in targets:
        if one.sheet.items and _boost_items(one):
            asks.append(AskBoost(one.id, attacker.id, check))
    return asks


class BoostQuestion(Question[Fight, AskBoost]):
    standing_choices = ("no", "best")

    def choices(self, fight: Fight, ask: AskBoost) -> list[str]:
        who = fight.get(ask.who)
        usable = [] if who.down or has_used_item(fight, who) else _boost_items(who)
        return [*(item.name for item in sorted(usable, key=lambda item: -(item.boost or 0))), "no"]

    def answer(self, fight: Fight, ask: AskBoost, choice: str) -> None:
        if item := items.carried(fight.get(ask.who), choice):
            items.use_boost(fight, fight.get(ask.who), item)

    def wording(self, fight: Fight, ask: AskBoost) -> Event:
        return BoostOffered(fight.get(ask.who), check_word(ask.check))

    def standing(self, fight: Fight, ask: AskBoost, chosen: str | None) -> str | None:
        choices = self.choices(fight, ask)
        return choices[0] if chosen == "best" else chosen if chosen in (*choices, "ask") else "no"
