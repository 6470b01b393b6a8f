"""Which menus have something behind them, and whose buttons a reader is shown."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile, tee

from bot.text.buttons.action_buttons import menu_of
from bot.text.catalogue import Catalogue
from bot.text.markup import Markup
from rules.common.events import Refused, Word
from rules.engine.actions import AnyAction, Attack, Cast, LeaveMelee, Move, UseItem, UseSkill
from rules.engine.library import AnyAbility
from rules.engine.state import Ask, AskFigure, Combatant
from rules.engine.uses import Uses
from rules.games import SharedFight

OPENERS = {"attack": Attack, "cast": Cast, "skill": UseSkill, "item": UseItem, "move": Move}
# Copies of one monster have much the same choices.
JUDGED_MEMBERS = 8
MOST_BLANKS = 10
# Of those that are refused, so many are tried for a range that could be expanded.
JUDGED_FOR_RANGE = 8
MOST_NEEDLESS = 10

USE_MENUS = ("cast", "skill", "item")


class ByMenu:
    """A combatant's candidates, worked out only as far as they are looked at."""

    def __init__(self, fight: SharedFight, who: Combatant) -> None:
        self._fight, self._who = fight, who
        self._uses: dict[str, Uses] = {}
        self._listed = iter(fight.game.candidates(fight, who, uses=False))

    def _others(self) -> Iterator[AnyAction]:
        """All but its uses, from the start."""
        self._listed, again = tee(self._listed)
        return again

    def attacks(self) -> Iterator[AnyAction]:
        """A game lists them first."""
        return takewhile(lambda one: isinstance(one, Attack), self._others())

    def uses(self, menu: str) -> Uses:
        if menu not in self._uses:
            self._uses[menu] = self._fight.game.uses(self._fight, self._who, menu)
        return self._uses[menu]

    def has_choice(self, menu: str) -> bool:
        if menu == "item":
            return any_on_offer(self._fight, self.uses(menu).every_way())
        if menu in USE_MENUS:
            uses = self.uses(menu)
            if not uses:
                return False
            expandable = (out_of_reach_only(self._fight, uses, name) for name in islice(uses, JUDGED_FOR_RANGE))
            return any(uses.usable(uses)) or any(expandable)
        fight = self._fight
        if menu == "attack":
            return any_on_offer(fight, self.attacks())
        # Whoever is held in a melee has only this move, which is listed last.
        if menu == "move" and fight.objection(LeaveMelee(self._who.id)) is None:
            return True
        return any_on_offer(fight, (one for one in self._others() if menu_of(fight, one) == menu))


def out_of_reach_only(fight: SharedFight, uses: Uses, name: str) -> bool:
    """Whether it is refused for its range, which its user could expand."""
    first = uses[name][0]
    if "range" not in uses.extras(first).expansions:
        return False
    return isinstance(objection := fight.objection(first), Refused) and objection.refusal.too_far


def is_for_reader(fight: SharedFight, who: Combatant) -> bool:
    """Whether its buttons belong in a message: any in a public one, and only the reader's own in a private one."""
    return fight.sight.viewer is None or fight.sight.controls(who)


def gm_may_read(fight: SharedFight) -> bool:
    return fight.sight.viewer is None or fight.sight.is_gm


def is_for_the_gm(fight: SharedFight, ask: Ask) -> bool:
    """Whether only the GM may answer. A player can give a figure that their own character's sheet left out."""
    who = fight.get(ask.who)
    is_own_figure = isinstance(ask, AskFigure) and who.side == "party" and bool(who.player)
    return fight.game.questions[type(ask)].for_gm and not is_own_figure


def is_open(fight: SharedFight, who: Combatant) -> bool:
    """Whether its buttons may show what it can do. A foe's must not say whether it has spells, or MP left."""
    return fight.sight.sees_figures(who) and fight.sight.sees_vitals(who) and fight.sight.sees_abilities(who)


def is_worth_asking(action: AnyAction, objection: Exception | None) -> bool:
    """Whether it is an item that stays on offer, for the GM to allow."""
    return isinstance(action, UseItem) and isinstance(objection, Refused) and objection.refusal.worth_asking


def any_on_offer(fight: SharedFight, actions: Iterable[AnyAction]) -> bool:
    return any((objection := fight.objection(one)) is None or is_worth_asking(one, objection) for one in actions)


def usable_menus(
    fight: SharedFight, members: Sequence[Combatant], menus: Iterable[str], known: ByMenu | None = None
) -> Iterator[str]:
    """Those of the menus in which any of them has a choice. `known` is the first one's candidates."""
    listed = {members[0].id: known} if known else {}
    for menu in menus:
        for who in members[:JUDGED_MEMBERS]:
            if who.id not in listed:
                listed[who.id] = ByMenu(fight, who)
            if listed[who.id].has_choice(menu) or (menu == "skill" and blanks_in_menu(fight, [who])):
                yield menu
                break


def blanks_in_menu(fight: SharedFight, team: list[Combatant]) -> list[AnyAbility]:
    """The names with no figures that nothing else offers, since it is not yet known what they are."""
    return [one for one in fight.game.blanks_of(fight, team[0]) if one.kind == "special"][:MOST_BLANKS]


def needless_heals(say: Catalogue, uses: Iterable[Uses]) -> list[Markup]:
    """The line that names the first few heals that a menu leaves out, if there are any."""
    names = [*dict.fromkeys(name for own in uses for name in own.needless)][:MOST_NEEDLESS]
    return [say("menu-unusable", names=[*map(Word, names)], why=say("mistake-nobody-to-heal"))] if names else []
