"""Keeping a command that a rule refused, so that the GM can allow it."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from bot.calls import Button, Options, Reply
from bot.referee.context import Context
from bot.store.documents import DocumentKind, table_owner
from bot.text.buttons.action_buttons import options_of
from bot.text.catalogue import Catalogue
from bot.text.markup import lines
from bot.text.narration import Narrator, message_id
from rules.common.events import Refused
from rules.engine.actions import AnyAction
from rules.games import SharedFight

KEPT_REFUSALS = 20


class RefusedCall(Struct):
    """A command that a rule refused, kept so that the GM can allow it."""

    number: int
    # As its caller's stamp, so that a player's outlasts what the GM does unseen.
    revision: int
    user: str
    command: str
    options: dict[str, str | int | bool]
    rule: str
    # A line for each refusal that allowing would waive, as the whole channel may be told it.
    reason: str
    appealed: bool = False
    # It has been allowed or declined, or has lapsed.
    answered: bool = False
    # The settings that would switch off the unconfirmed rules among them.
    switches: list[str] = []
    # The refusals' messages, by which one that arises later is told from those that the GM has been shown.
    kinds: list[str] = []

    def note(self, ctx: Context, refused: Refused) -> None:
        """Takes that as why it is refused."""
        public = Narrator(ctx.announce, ctx.fight.sight_of(None))
        self.rule, self.kinds = refused.refusal.rule, kinds_of(refused)
        self.reason = str(lines(dict.fromkeys(map(public.sentence, refused.refusals))))
        self.switches = list(dict.fromkeys(one.setting for one in refused.refusals if one.setting))


def kinds_of(refused: Refused) -> list[str]:
    return [message_id(type(one)) for one in refused.refusals]


# One document a table, holding its latest few.
REFUSALS = DocumentKind("refusals", list[RefusedCall])


class ActionRefused(Refused):
    """The refusal of a button's action, with the command that the GM would allow in the button's place."""

    def __init__(self, refused: Refused, fight: SharedFight, action: AnyAction) -> None:
        super().__init__(*refused.refusals, mistake=refused.mistake)
        self.command, self.options = action.command, options_of(fight, action)


@contextmanager
def naming_action(fight: SharedFight, action: AnyAction) -> Iterator[None]:
    """Has a refusal within name that action as the command to allow."""
    try:
        yield
    except Refused as refused:
        raise ActionRefused(refused, fight, action) from None


def gm_buttons(say: Catalogue, refused: RefusedCall) -> list[Button]:
    """To allow it this once and, where the rule is unconfirmed, to switch that off. A request can be declined."""
    buttons = [Button(say("button-allow"), "gm allow", {"refusal": refused.number}, style="primary")]
    if refused.switches:
        buttons.append(Button(say("button-switch-off"), "switch_off", {"refusal": refused.number}))
    if refused.appealed:
        buttons.append(Button(say("button-decline"), "decline", {"refusal": refused.number}))
    return buttons


async def kept_refusals(ctx: Context) -> list[RefusedCall]:
    return await REFUSALS.get(ctx.database, table_owner(ctx.table.id), "") or []


async def keep_refusal(ctx: Context, command: str, options: Options, refused: Refused) -> Reply:
    """Saves the refused call, and replies with its reasons and a button to allow it or to ask the GM."""
    if isinstance(refused, ActionRefused):
        command, options = refused.command, refused.options
    kept = await kept_refusals(ctx)
    # The GM's are numbered apart, downwards, so that a player's button does not count those of hidden foes.
    step = -1 if ctx.sight.is_gm else 1
    alike = [one.number for one in kept if one.number * step > 0]
    number = (alike[-1] if alike else 0) + step
    kept = [one for one in kept if one.number not in alike[: 1 - KEPT_REFUSALS]]
    given = {name: value for name, value in options.items() if value is not None}
    call = RefusedCall(number, ctx.stamp, ctx.call.user, command, given, rule="", reason="")
    call.note(ctx, refused)
    kept.append(call)
    await ctx.database.write([REFUSALS.put(table_owner(ctx.table.id), "", kept)])
    reply = Reply.error(lines(dict.fromkeys(map(ctx.narrator.sentence, refused.refusals))), call.rule)
    if call.switches:
        reply.text = lines([reply.text, ctx.say("refusal-unconfirmed")])
    if ctx.sight.is_gm:
        reply.buttons = gm_buttons(ctx.say, call)
    else:
        reply.buttons = [Button(ctx.say("button-ask-gm"), "appeal", {"refusal": number})]
    return reply
