"""A combatant's figures as text, as far as a view holds them."""

from collections.abc import Collection

from bot.calls import Button
from bot.text.abilities import ability_line
from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, escape, lines
from bot.text.names import short_list
from rules.engine.view import CombatantView, View
from rules.games import SharedFight

FIGURES_A_LINE = 3
# Figures whose key is the term of something else.
_TERMS = {"move": "move_rate"}


def figure_lines(say: Catalogue, who: CombatantView) -> list[str]:
    details = who.details
    figures = {"initiative": details.initiative, **details.figures}
    shown = [f"{say.term(_TERMS.get(name, name))} **{say.show(value)}**" for name, value in figures.items()]
    written_out = {one.name for one in details.specials}
    cards = [
        " ".join([say.term(colour), *(f"{rank}×{count}" for rank, count in held.items())])
        for colour, held in details.cards.items()
    ]
    return [
        *(" · ".join(shown[first : first + FIGURES_A_LINE]) for first in range(0, len(shown), FIGURES_A_LINE)),
        " · ".join(say.term(name) for name in details.abilities if name not in written_out),
        " · ".join(f"{escape(item)} ×{count}" for item, count in details.items.items()),
        say("figures-cards", cards=cards) if cards else "",
        say("figures-note", note=details.note) if details.note else "",
        *(ability_line(say, one) for one in details.specials),
    ]


def stat_blocks(say: Catalogue, seen: View, bodies: Collection[int]) -> Markup:
    """The stat blocks of those bodies whose figures are in view. Copies that are alike share one."""
    alike: dict[Markup, list[CombatantView]] = {}
    for who in seen.combatants.values():
        if who.body in bodies and who.figures_shown:
            vitals = {"HP": who.max_hp, "MP": who.details.max_mp}
            most = " · ".join(f"{name} **{value}**" for name, value in vitals.items() if value)
            alike.setdefault(lines([most, *figure_lines(say, who)]), []).append(who)
    everyone = seen.combatants.values()
    return lines(f"📖 **{short_list(say, listed, everyone)}**\n{block}" for block, listed in alike.items())


def figures_buttons(fight: SharedFight, say: Catalogue) -> list[Button]:
    """The button for foes' figures, if the whole channel may see any."""
    sight = fight.sight_of(None)
    if any(who.side == "foes" and sight.sees_figures(who) for who in sight.roster()):
        return [Button(say("button-foe-figures"), "figures")]
    return []
