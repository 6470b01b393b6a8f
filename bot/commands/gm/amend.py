"""/gm amend: the last action is worked out again from the state before it, with the dice that it rolled."""

from msgspec.structs import replace

from bot.commands.lookup import Anyone, ids
from bot.commands.replaying import play_again, play_as_it_was
from bot.referee import Changed, Context, command
from bot.referee.last_action import last_record
from rules.common.events import Mistake
from rules.engine.actions import AnyAction, Attack, Cast, Check, UseSkill


def _with_bonus(action: AnyAction, bonus: int) -> AnyAction:
    if not isinstance(action, Attack | Cast | Check | UseSkill):
        raise Mistake("nothing-to-amend")
    return replace(action, bonus=action.bonus + bonus)


@command("gm amend", secret=True)
async def amend(ctx: Context, bonus: int = 0, modifier: str | None = None, target: Anyone | None = None) -> Changed:
    named = ids(ctx.gm_fight(), target)
    if not (bonus or modifier):
        raise Mistake("nothing-to-set")
    if not ((last := await last_record(ctx)) and last[0].actions):
        raise Mistake("nothing-to-amend")
    record, base = last
    actors = [action.actor for action in record.actions]
    if bonus and not set(named) <= set(actors):
        raise Mistake("amend-not-actor")
    amended = replace(
        record,
        actions=[
            _with_bonus(one, bonus) if bonus and one.actor in (named or actors) else one for one in record.actions
        ],
        modifiers=record.modifiers + [(who, modifier) for who in named or actors if modifier],
    )
    earlier = await play_as_it_was(ctx, base, record)
    return (await play_again(ctx, base, amended, earlier)).with_headline("amended")
