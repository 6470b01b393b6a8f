"""What combatants do on their turns. Each command only builds an action; the table's game judges it."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from msgspec.structs import replace

from bot.calls import Options, Reply
from bot.commands.library.blanks import ask_for_figures
from bot.commands.lookup import Actor, Anyone, ability_names, actors, bodies, field_values, ids, targets, those_able
from bot.commands.performing import perform_actions
from bot.referee import Changed, Context, Suggest, command
from rules.common.events import Mistake, Word
from rules.common.names import fold
from rules.engine import actions
from rules.engine.actions import AnyAction
from rules.engine.sight import EVERYONE
from rules.games import SharedFight

# Naming a whole monster has one of its parts do these.
_ONCE_A_BODY = (actions.Cast, actions.UseItem, actions.UseSkill, actions.Equip, actions.Order)


def perform(ctx: Context, actor: str | None, action: Callable[[int], AnyAction]) -> Reply | Changed:
    fight = ctx.fight
    if not fight.state.round and action(0).needs_round:
        fight.require_round()
    doers = actors(fight, actor)
    if action(doers[0].id).whole_body:
        doers = bodies(doers)
    batch = [action(who.id) for who in doers]
    if isinstance(batch[0], _ONCE_A_BODY):
        batch = [
            _by_ablest_part(fight, [action(who.id) for who in doers if who.body == one.body]) for one in bodies(doers)
        ]
    if actor and fold(actor) in EVERYONE:
        batch = those_able(fight, batch)
    shared_out = [_with_own_target(one, index) for index, one in enumerate(batch)] if len(batch) > 1 else batch
    return ask_for_figures(ctx, shared_out[0]) or perform_actions(fight, shared_out)


def _by_ablest_part(fight: SharedFight, by_each_part: list[AnyAction]) -> AnyAction:
    """The action of the first part that may do it, or else of the first that only a rule stops."""
    if len(by_each_part) == 1:
        return by_each_part[0]
    objections = [fight.objection(action) for action in by_each_part]
    ranks = [(objection is not None) + isinstance(objection, Mistake) for objection in objections]
    return by_each_part[ranks.index(min(ranks))]


def _with_own_target(action: AnyAction, index: int) -> AnyAction:
    """The action with only the target that falls to it, as several attackers share them out in order."""
    if isinstance(action, actions.Attack) and action.target:
        return replace(action, target=[action.target[index % len(action.target)]])
    return action


@command("attack")
async def attack(
    ctx: Context,
    target: Annotated[str | None, targets("attack")] = None,
    weapon: Annotated[str | None, field_values("attack", "weapon")] = None,
    feat: Annotated[str | None, field_values("attack", "feat")] = None,
    bonus: int = 0,
    mode: Literal["charge", "trample", "all_out", "move", "throw"] | None = None,
    to: Annotated[str | None, field_values("move", "to")] = None,
    rank: Annotated[str | None, field_values("attack", "rank")] = None,
    actor: Actor = None,
) -> Reply | Changed:
    struck = ids(ctx.combat, target, repeats=True)
    return perform(ctx, actor, lambda who: actions.Attack(who, struck, weapon, feat, bonus, mode, to, rank))


@command("cast")
async def cast(
    ctx: Context,
    spell: Annotated[str, ability_names("cast", "spell")],
    target: Annotated[str | None, targets("cast")] = None,
    at: Anyone | None = None,
    spare: Anyone | None = None,
    weapon: str | None = None,
    stone: Annotated[str | None, field_values("cast", "stone")] = None,
    expand: str | None = None,
    figures: str | None = None,
    feat: str | None = None,
    bonus: int = 0,
    rank: Annotated[str | None, field_values("cast", "rank")] = None,
    choice: Annotated[str | None, field_values("cast", "choice")] = None,
    main: bool = False,
    actor: Actor = None,
) -> Reply | Changed:
    aimed, spared = ids(ctx.fight, target), ids(ctx.fight, spare)
    return perform(
        ctx,
        actor,
        lambda who: actions.Cast(
            who, spell, aimed, at, spared, weapon, stone, expand, figures, feat, bonus, rank, choice, main
        ),
    )


@command("item")
async def item(
    ctx: Context,
    name: Annotated[str, ability_names("item", "name")],
    target: Annotated[str | None, targets("item")] = None,
    choice: Annotated[str | None, field_values("item", "choice")] = None,
    actor: Actor = None,
) -> Reply | Changed:
    return perform(ctx, actor, lambda who: actions.UseItem(who, name, ids(ctx.fight, target), choice))


@command("move")
async def move(
    ctx: Context,
    to: Annotated[str, field_values("move", "to")],
    pace: Literal["limited", "normal", "full"] | None = None,
    actor: Actor = None,
) -> Reply | Changed:
    return perform(ctx, actor, lambda who: actions.Move(who, to, pace))


@command("melee join")
async def melee_join(
    ctx: Context, target: Annotated[str | None, targets("melee join")] = None, actor: Actor = None
) -> Reply | Changed:
    return perform(ctx, actor, lambda who: actions.JoinMelee(who, ids(ctx.fight, target)))


@command("melee leave")
async def melee_leave(ctx: Context, target: Anyone | None = None, actor: Actor = None) -> Reply | Changed:
    """Leaves the actor's melee. `target` stands for `actor` if it names one of the caller's own who can act."""
    named = ctx.sight.find(target) if target else []
    leaves = any(ctx.sight.controls(who) and who.id in ctx.fight.state.acting for who in named)
    return perform(ctx, actor or (target if leaves else None), actions.LeaveMelee)


async def _classes(ctx: Context, options: Options) -> list[Word]:
    who: Any = actors(ctx.fight, options.get("actor"))[0]
    return [*map(Word, getattr(who.sheet, "classes", ()))]


@command("skill")
async def skill(
    ctx: Context,
    name: Annotated[str, ability_names("skill", "name")],
    class_: Annotated[str | None, Suggest(_classes)] = None,
    target: Anyone | None = None,
    rank: Annotated[str | None, field_values("skill", "rank")] = None,
    choice: Annotated[str | None, field_values("skill", "choice")] = None,
    main: bool = False,
    bonus: int = 0,
    actor: Actor = None,
) -> Reply | Changed:
    return perform(
        ctx, actor, lambda who: actions.UseSkill(who, name, class_, ids(ctx.fight, target), rank, choice, main, bonus)
    )


@command("equip")
async def equip(
    ctx: Context,
    weapon: Annotated[str, field_values("equip", "weapon")],
    old: Literal["drop", "stow"] | None = None,
    off_hand: bool = False,
    actor: Actor = None,
) -> Reply | Changed:
    return perform(ctx, actor, lambda who: actions.Equip(who, weapon, old, off_hand))


@command("order")
async def order(
    ctx: Context,
    servant: Annotated[str, field_values("order", "servant")],
    order: Literal["attack", "guard", "move"],
    target: Anyone | None = None,
    leash: int | None = None,
    post: Anyone | None = None,
    actor: Actor = None,
) -> Reply | Changed:
    ordered = ctx.sight.find_body(servant)
    return perform(ctx, actor, lambda who: actions.Order(who, ordered.id, order, target, leash, post))


@command("defend")
async def defend(ctx: Context, actor: Actor = None) -> Reply | Changed:
    return perform(ctx, actor, actions.Defend)


@command("posture")
async def posture(
    ctx: Context, to: Literal["standing", "sitting", "kneeling", "prone"], actor: Actor = None
) -> Reply | Changed:
    return perform(ctx, actor, lambda who: actions.Posture(who, to))


@command("wake")
async def wake(ctx: Context, target: Annotated[str, targets("wake")], actor: Actor = None) -> Reply | Changed:
    return perform(ctx, actor, lambda who: actions.Wake(who, ids(ctx.fight, target)))


@command("action")
async def improvise(ctx: Context, text: str, actor: Actor = None) -> Reply | Changed:
    return perform(ctx, actor, lambda who: actions.Improvise(who, text))


@command("wait")
async def wait(ctx: Context, actor: Actor = None) -> Reply | Changed:
    return perform(ctx, actor, actions.Wait)


@command("done")
async def done(ctx: Context, actor: Actor = None) -> Reply | Changed:
    return perform(ctx, actor, actions.Done)


@command("cancel")
async def cancel(ctx: Context, actor: Actor = None) -> Reply | Changed:
    return perform(ctx, actor, actions.Cancel)
