"""The buttons that offer 運命変転 and items after the dice. Play goes on whether or not they are pressed."""

from bot.calls import Button
from bot.text.catalogue import Catalogue
from bot.text.markup import plain
from rules.engine.common_events import check_word
from rules.games import SharedFight

MOST_BUTTONS, ROW = 3, 5


def after_dice_buttons(fight: SharedFight, say: Catalogue, stamp: int) -> list[Button]:
    """One row, with room for both kinds."""
    buttons = (_fate_buttons(fight, say, stamp) + _boost_buttons(fight, say, stamp))[:ROW]
    if buttons:
        buttons[0].starts_row = True
    return buttons


def _boost_buttons(fight: SharedFight, say: Catalogue, stamp: int) -> list[Button]:
    """For the lowest checks, of those whose figures everyone may see."""
    sight, boosts, offers = fight.sight_of(None), fight.game.late_boosts(fight), []
    for index, boost in enumerate(boosts):
        who = fight.get(boost.who)
        if sight.sees_figures(who) and sight.sees_abilities(who):
            place = sum(later.who == who.id for later in boosts[index:])
            shown = {"item": boost.item, "kind": say.term(boost.kind), "total": boost.total, "raised": boost.raised}
            label = plain(say("button-boost", who=who.name, **shown))
            offers.append((boost.total, Button(label, "boost", {"roll": f"-{place}", "actor": who.reference}, stamp)))
    return _lowest(offers)


def _lowest(offers: list[tuple[int, Button]]) -> list[Button]:
    return [button for _, button in sorted(offers, key=lambda offer: offer[0])[:MOST_BUTTONS]]


def _fate_buttons(fight: SharedFight, say: Catalogue, stamp: int) -> list[Button]:
    """For the lowest rolls that would gain, of those whose figures everyone may see."""
    sight, rolls, offers = fight.sight_of(None), fight.game.turnable_rolls(fight), []
    for index, roll in enumerate(rolls):
        who = fight.get(roll.who)
        if roll.turned > roll.total and sight.sees_figures(who) and sight.sees_abilities(who):
            place = sum(later.who == who.id for later in rolls[index:])
            kind = say.term(check_word(roll.kind))
            label = say("button-fate", who=who.name, kind=kind, total=roll.total, turned=roll.turned)
            offers.append(
                (roll.total, Button(plain(label), "fate", {"roll": f"-{place}", "actor": who.reference}, stamp))
            )
    return _lowest(offers)
