"""What a turn's buttons call: the private menus, repeating the last action, and the look before an area spell."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from bot.calls import Button, Form, FormField, Message, Reply
from bot.commands.library.blanks import ask_for_figures
from bot.commands.lookup import actors, bodies, can_act, controlled, ids
from bot.commands.performing import perform_actions
from bot.pictures.map import draw_map
from bot.referee import Changed, Context, command
from bot.referee.refusals import ActionRefused, naming_action
from bot.text.abilities import blank_button
from bot.text.buttons.ability_list import AbilityList
from bot.text.buttons.action_buttons import CLOSERS, Labels, in_rows, menu_of, options_of, player_of, squads
from bot.text.buttons.adjusting import Adjuster
from bot.text.buttons.menus import Menu, switches
from bot.text.buttons.offering import OPENERS, blanks_in_menu, usable_menus
from bot.text.buttons.one_tap import closing_in, friends_caught, repeat
from bot.text.markup import lines
from rules.common.events import Mistake, Refused
from rules.engine.actions import AnyAction, Attack, Cast
from rules.engine.state import Combatant
from rules.engine.view import view
from rules.games import SharedFight


def _ready(fight: SharedFight, actor: str | None) -> list[list[Combatant]]:
    """The squads that the caller could act with now: those named, or else their own first."""
    mine = controlled(fight, actor) if actor else [who for who in fight.everyone if fight.sight.controls(who)]
    ready = [who for who in mine if can_act(fight, who)]
    if not (ready := ready or [who for who in mine if who.id in fight.game.order.following_up(fight)]):
        raise Mistake("not-your-turn")
    return squads(fight, sorted(ready, key=lambda who: player_of(fight, who) != fight.sight.viewer))


def _play(ctx: Context, actions: list[AnyAction]) -> Changed:
    with naming_action(ctx.fight, actions[0]):
        return perform_actions(ctx.fight, actions)


def _play_or_close_in(ctx: Context, actions: list[AnyAction]) -> Changed:
    """Whoever is too far from an attack's target moves toward it instead."""
    fight = ctx.fight
    if plans := fight.plans_for(actions):
        return perform_actions(fight, actions, plans)
    return _play(ctx, [closing_in(fight, action, fight.objection(action)) or action for action in actions])


def _has_choice(fight: SharedFight, team: list[Combatant], kind: str) -> bool:
    if closer := CLOSERS.get(kind):
        return any(fight.objection(closer(who.id)) is None for who in team)
    return kind not in OPENERS or any(usable_menus(fight, team, [kind]))


class _Place(NamedTuple):
    """Where in a menu its reader is."""

    way: int | None
    page: int
    ability: str | None
    group: int | None
    search: str | None


@command("menu", listed=False)
async def menu(
    ctx: Context,
    kind: Literal["attack", "cast", "skill", "item", "move", "wait", "defend", "done", "check", "more", "any"],
    actor: str | None = None,
    way: int | None = None,
    page: int = 0,
    ability: str | None = None,
    group: int | None = None,
    search: str | None = None,
) -> Reply | Changed:
    """The kind "any" opens the first menu that has something in it, with buttons to the others."""
    return await ctx.run_on_fight(lambda: _menu(ctx, kind, actor, _Place(way, page, ability, group, search)))


def _menu(ctx: Context, kind: str, actor: str | None, at: _Place) -> Reply | Changed:
    way, ability = at.way, at.ability
    fight, labels = ctx.fight, Labels(ctx.fight, ctx.say, ctx.stamp)
    ready = _ready(fight, actor)
    able = [who for one in ready for who in one]
    own = [who for who in able if player_of(fight, who) == ctx.call.user] or able
    closer = CLOSERS.get(kind)
    # Where only a player's character can, the GM is shown who that is first.
    if closer and len(bodies(own)) == 1 and (own == able or _has_choice(fight, own, kind)):
        return _play(ctx, [closer(who.id) for who in (own[:1] if closer.whole_body else own)])
    if kind == "check":
        way = 0 if len(ready) == 1 or actor else way
    usable = [one for one in _ready(fight, None) if _has_choice(fight, one, kind)]
    team = next((one for one in ready if one in usable), ready[0])
    others, shown, more, reasons = [one for one in usable if one != team], kind, [], []
    if kind == "any":
        shown, *further = [*usable_menus(fight, team, OPENERS)] or ["more"]
        more = [labels.opener(ctx.say(f"menu-{one}"), one, team) for one in further]
        if "skill" not in (shown, *further):
            reasons = AbilityList(labels, "skill", team).why_refused()
    more = in_rows([more, [] if ability or way is not None else switches(labels, kind, others)])
    message = _choices(ctx, labels, shown, team, more, at._replace(way=way))
    message.text = lines([message.text, *reasons])
    return _page(message)


def _choices(ctx: Context, labels: Labels, kind: str, team: list[Combatant], more: list[Button], at: _Place) -> Message:
    """A page of the squad's menu. `more` leads to other menus."""
    fight, (way, page, ability, group, search) = ctx.fight, at
    lacking = blanks_in_menu(fight, team) if kind == "skill" and not ability and way is None else []
    blanks = in_rows([[blank_button(ctx.say, one, actor=team[0].reference) for one in lacking]])
    names = AbilityList(labels, kind, team) if kind in ("cast", "skill", "item") and not ability else None
    if names and names.is_long and _has_choice(fight, team, kind):
        return names.message(group, search, [*blanks, *more])
    choices = Menu(labels, kind, team, ability)
    if not (any(choices.legal.values()) or choices.adjusters or (not ability and (more or blanks or kind == "more"))):
        if choices.needless and not choices.refused:
            raise Mistake("nobody-to-heal")
        if not choices.refused:
            raise Mistake("empty-menu", who=team[0], menu=ctx.say(f"menu-{kind}"))
        # As if the likeliest had been tried, so that the GM can be asked for it.
        action, objection = next((one for one in choices.refused if isinstance(one[1], Refused)), choices.refused[0])
        raise ActionRefused(objection, fight, action) if isinstance(objection, Refused) else objection
    message = choices.message(way and abs(way), page)
    message.buttons += [*blanks, *more]
    return message


def _page(message: Message) -> Reply:
    return Reply(text=message.text, buttons=message.buttons, private=True, replaces=True)


@command("menu adjust", listed=False)
async def adjust(
    ctx: Context,
    kind: Literal["cast", "skill"],
    actor: str,
    ability: str,
    target: str | None = None,
    feat: str | None = None,
    expand: str | None = None,
    rank: str | None = None,
    choice: str | None = None,
    stone: str | None = None,
    page: int = 0,
) -> Reply:
    fight = ctx.fight
    who = _ready(fight, actor)[0][0]
    uses = fight.game.uses(fight, who, kind)
    if ability not in uses:
        raise Mistake("stale-button")
    chosen = {"feat": feat, "expand": expand, "rank": rank, "choice": choice, "stone": stone}
    adjuster = Adjuster(Labels(fight, ctx.say, ctx.stamp), kind, uses, ability, ids(fight, target), chosen)
    return _page(adjuster.message(page))


@command("menu search", listed=False, locks=False)
async def search_menu(ctx: Context, kind: str, actor: str) -> Reply:
    field = FormField("search", ctx.say("menu-search-text"), required=True)
    return Reply.asking(Form(ctx.say("button-search"), "menu", {"kind": kind, "actor": actor}, [field]))


@command("again", listed=False)
async def again(ctx: Context, actor: str | None = None) -> Reply | Changed:
    repeated = [repeat(ctx.fight, who) for who in _ready(ctx.fight, actor)[0]]
    actions: list[AnyAction] = [action for action in repeated if action]
    if len(actions) < len(repeated):
        raise Mistake("nothing-to-repeat")
    if len(actions) == 1 and isinstance(actions[0], Cast):
        return await _cast_or_preview(ctx, actions[0])
    return _play_or_close_in(ctx, actions)


@command("engage", listed=False)
async def engage(ctx: Context, actor: str, target: str) -> Changed:
    """Makes a plain attack or, from too far away, moves toward the target."""
    fight = ctx.fight
    return _play_or_close_in(ctx, [Attack(who.id, ids(fight, target)) for who in actors(fight, actor)])


@command("aim", listed=False)
async def aim(
    ctx: Context,
    spell: str,
    actor: str,
    target: str | None = None,
    stone: str | None = None,
    rank: str | None = None,
    choice: str | None = None,
    main: bool = False,
    expand: str | None = None,
    feat: str | None = None,
) -> Reply | Changed:
    caster = controlled(ctx.fight, actor)[0]
    return await _cast_or_preview(
        ctx,
        Cast(
            caster.id,
            spell,
            ids(ctx.fight, target),
            stone=stone,
            rank=rank,
            choice=choice,
            main=main,
            expand=expand,
            feat=feat,
        ),
    )


@command("improvise", listed=False, locks=False)
async def improvise(ctx: Context, actor: str) -> Reply:
    controlled(ctx.fight, actor)
    field = FormField("text", ctx.say("form-improvise"), required=True)
    return Reply.asking(Form(ctx.say("button-improvise"), "action", {"actor": actor}, [field]))


async def _cast_or_preview(ctx: Context, cast: Cast) -> Reply | Changed:
    """Casts at once, unless a friend would be caught: then it shows who, and asks."""
    fight, say = ctx.fight, ctx.say
    if form := ask_for_figures(ctx, cast):
        return form
    if fight.objection(cast) or not (friends := friends_caught(fight, cast)):
        return _play(ctx, [cast])
    (caught, shape), side = fight.game.preview_area(fight, cast), friends[0].side
    labels, names = Labels(fight, say, ctx.stamp), ctx.narrator.names
    enemies = names(who for who in caught if who.side != side)
    choices = [Button(say("button-cast-anyway"), "cast", options_of(fight, cast), labels.stamp, "danger")]
    sparing = replace(cast, spare=[who.id for who in friends])
    if not (objection := fight.objection(sparing)):
        choices.insert(0, Button(say("button-spare"), "cast", options_of(fight, sparing), labels.stamp, "primary"))
    # Only someone with Magic Control wonders why it is not offered.
    why = objection.refusal if isinstance(objection, Refused) else None
    text = [
        say("preview-friends", spell=cast.spell, names=names(friends)),
        say("preview-enemies", names=enemies) if enemies else None,
        f"-# {ctx.narrator.sentence(why)}" if why and why.explains_missing_choice else None,
    ]
    back = labels.opener(say("button-back"), menu_of(fight, cast), [fight.get(cast.actor)])
    seen = await ctx.run_on_fight(lambda: view(fight, ctx.call.user, brief=True))
    picture = await draw_map(say, seen, shape, [who.id for who in caught])
    return Reply(text=lines(text), buttons=in_rows([[*choices, back]]), files=[picture], private=True, replaces=True)
