"""Finding who a command means, and suggesting names and values for its options."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Annotated, TypeVar

from bot.calls import Options
from bot.referee import Context, Suggest
from bot.referee.autocomplete import MAX_SUGGESTIONS
from bot.text.buttons.action_buttons import referent
from bot.text.buttons.offering import USE_MENUS
from rules.common.events import Mistake, Word
from rules.common.names import fold, split_list
from rules.engine.actions import AnyAction, targets_of
from rules.engine.combatants.naming import creatures
from rules.engine.sight import EVERYONE
from rules.engine.state import Combatant
from rules.engine.uses import Uses
from rules.games import SharedFight

A = TypeVar("A", bound=AnyAction)
V = TypeVar("V")
# Up to so many spells, arts or items are all judged. Of more, only as many as a phone shows at once.
FEW_NAMES = 8
SCREENFUL = 4


def ids(fight: SharedFight, names: str | None, *, repeats: bool = False) -> list[int]:
    """The ids of those named. Naming one twice is a mistake, unless `repeats`. Groups may overlap."""
    if not names:
        return []
    named = [fight.sight.find(name) for name in split_list(names) or [names]]
    if len(named) == 1:
        return [who.id for who in named[0]]
    alone = [found[0].id for found in named if len(found) == 1]
    if len(set(alone)) < len(alone):
        if not repeats:
            raise Mistake("named-twice", who=fight.get(next(who for who, times in Counter(alone).items() if times > 1)))
        return [who.id for found in named for who in found]
    return list(dict.fromkeys(who.id for found in named for who in found))


def bodies(found: Iterable[Combatant]) -> list[Combatant]:
    """One part of each creature."""
    return [parts[0] for parts in creatures(found)]


def controlled(fight: SharedFight, names: str) -> list[Combatant]:
    found = fight.sight.find(names)
    if fold(names) in EVERYONE:
        found = [who for who in found if fight.sight.controls(who)] or found
    for who in found:
        if not fight.sight.controls(who):
            raise Mistake("not-yours", who=who)
    return found


def can_act(fight: SharedFight, who: Combatant) -> bool:
    """With no round running, anyone can who is up."""
    return who.id in fight.state.acting if fight.state.round else not who.down


def those_able(fight: SharedFight, actions: Sequence[A]) -> list[A]:
    """The actions that the rules accept. If there are none, the first, for the rules to refuse."""
    return [action for action in actions if fight.objection(action) is None] or [actions[0]]


def actors(fight: SharedFight, names: str | None) -> list[Combatant]:
    """Who acts: those named, or the caller's own, who can now. Failing that, someone for the rules to refuse."""
    acting = fight.state.acting
    if names:
        found = controlled(fight, names)
        return [who for who in found if can_act(fight, who)] or found[:1]
    likely = [who for who in fight.everyone if who.id in acting and fight.sight.controls(who)] or _out_of_turn(fight)
    if not likely:
        raise Mistake("no-actor")
    if len(likely) > 1 and len(bodies(likely)) > 1:
        raise Mistake("which-actor", names=likely)
    return likely


def _out_of_turn(fight: SharedFight) -> list[Combatant]:
    """Whom the caller most likely means, with nobody of theirs to act."""
    if (ask := fight.question) and fight.sight.is_gm:
        return [fight.get(ask.who)]
    mine = [who for who in fight.everyone if fight.sight.controls(who)]
    if own := [who for who in mine if who.player == fight.sight.viewer]:
        return [who for who in own if not getattr(who, "master", None)] or own
    return [] if fight.state.round else [who for who in mine if who.side == "party"] or mine


def names_of(fight: SharedFight, found: Iterable[Combatant]) -> list[str]:
    """Each one's name, then their groups."""
    found = list(found)
    groups = (group for who in found for group in fight.sight.groups(who))
    return list(dict.fromkeys([*map(fight.sight.name, found), *groups]))


async def _none(ctx: Context, options: Options) -> list[str]:
    return []


async def _anyone(ctx: Context, options: Options) -> list[str]:
    return names_of(ctx.fight, sorted(ctx.sight.roster(), key=lambda who: who.fallen))


async def _mine(ctx: Context, options: Options) -> list[str]:
    mine = [who for who in ctx.fight.everyone if ctx.sight.controls(who)]
    return names_of(ctx.fight, sorted(mine, key=lambda who: who.id not in ctx.fight.state.acting))


def _candidates(fight: SharedFight, command: str, options: Options) -> list[AnyAction]:
    """Of spells, arts and items, those of the name that has been typed, or else of the first few."""
    with suppress(Mistake):
        actor = actors(fight, options.get("actor"))[0]
        if command not in USE_MENUS:
            return [one for one in fight.game.candidates(fight, actor, uses=False) if one.command == command]
        uses, typed = (
            fight.game.uses(fight, actor, command, typed=True),
            str(options.get("spell") or options.get("name") or ""),
        )
        named = [typed] if typed in uses else [name for name in uses if typed and fold(name) == fold(typed)]
        return [one for name in named or _recent_first(actor, uses)[:FEW_NAMES] for one in uses[name]]
    return []


def _recent_first(who: Combatant, uses: Uses) -> list[str]:
    return list(dict.fromkeys([*(name for name in who.recent if name in uses), *uses]))


def ability_names(command: str, field: str) -> Suggest:
    """Suggests spells, arts or items: the recent first, and before them all a screenful of those that are legal."""

    async def source(ctx: Context, options: Options) -> list[Word]:
        with suppress(Mistake):
            who = actors(ctx.fight, options.get("actor"))[0]
            uses, typed = ctx.fight.game.uses(ctx.fight, who, command, typed=True), fold(str(options.get(field) or ""))
            names = _recent_first(who, uses)
            matching = (name for name in names if typed in fold(name) or typed in fold(ctx.say.term(name)))
            likely = list(islice(matching, MAX_SUGGESTIONS))
            legal = islice(uses.usable(likely), FEW_NAMES if len(likely) <= FEW_NAMES else SCREENFUL)
            return [*map(Word, dict.fromkeys([*legal, *(likely or names)]))]
        return []

    async def labelled(ctx: Context, options: Options) -> list[Word]:
        with suppress(Mistake):
            uses = ctx.fight.game.uses(ctx.fight, actors(ctx.fight, options.get("actor"))[0], command, typed=True)
            return [] if options.get(field) in uses else [*map(Word, uses)]
        return []

    return Suggest(source, labelled=labelled)


def _legal_first(fight: SharedFight, by_value: Mapping[V, list[AnyAction]]) -> list[V]:
    """The values that some legal action has, then the rest. It judges only as many as autocomplete can show."""
    legal = (value for value, actions in by_value.items() if any(fight.objection(one) is None for one in actions))
    return list(dict.fromkeys([*islice(legal, MAX_SUGGESTIONS), *by_value]))


def field_values(command: str, field: str) -> Suggest:
    """Suggests the values that the game offers for one field of an action: legal first, and of those the recent."""

    def by_value(fight: SharedFight, options: Options) -> dict[str, list[AnyAction]]:
        offered = _candidates(fight, command, options)
        found: dict[str | int, list[AnyAction]] = {
            name: [] for one in offered[:1] for name in fight.get(one.actor).recent
        }
        for action in offered:
            found.setdefault(getattr(action, field), []).append(action)
        return {_spelt(fight, field, value): actions for value, actions in found.items() if value and actions}

    async def source(ctx: Context, options: Options) -> list[str]:
        found, typed = by_value(ctx.fight, options), fold(str(options.get(field) or ""))
        likely = {value: found[value] for value in found if typed in fold(value) or typed in fold(ctx.say.term(value))}
        return list(dict.fromkeys([*_legal_first(ctx.fight, likely), *found]))

    async def labelled(ctx: Context, options: Options) -> list[str]:
        return list(by_value(ctx.fight, options))

    return Suggest(source, labelled=labelled)


def _spelt(fight: SharedFight, field: str, value: str | int) -> str:
    who = referent(fight, field, value)
    return fight.sight.name(who) if who else Word(value)


def targets(command: str) -> Suggest:
    """Suggests everyone, with those whom the action could legally take first."""

    async def source(ctx: Context, options: Options) -> list[str]:
        fight = ctx.fight
        by_target: dict[int, list[AnyAction]] = {}
        for action in _candidates(fight, command, options):
            for target in targets_of(action):
                by_target.setdefault(target, []).append(action)
        likely = map(fight.get, _legal_first(fight, by_target))
        return names_of(fight, [who for who in likely if fight.sight.sees(who)] + fight.sight.roster())

    return Suggest(source, many=True, labelled=_none)


Actor = Annotated[str | None, Suggest(_mine, many=True, labelled=_none)]
Anyone = Annotated[str, Suggest(_anyone, many=True, labelled=_none)]
