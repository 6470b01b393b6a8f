"""The GM's corrections. No rule refuses them, and they work while something is held or asked."""

from collections.abc import Callable
from typing import Annotated, Literal

from bot.calls import Options
from bot.commands.checking import Kind, check_kind, outcomes
from bot.commands.lookup import Anyone, bodies
from bot.commands.performing import roll_checks
from bot.commands.sheets.editing import given_figures
from bot.referee import Changed, Context, Suggest, command
from bot.referee.declaration import MAX_NUMBER, User
from bot.text.catalogue import canonical
from bot.text.markup import mention
from rules.common.events import Mistake, Word, Working
from rules.common.glossary import Glossary
from rules.common.names import clean_name
from rules.common.signs import plain_number
from rules.dice.formulas import formula
from rules.engine.actions import Check
from rules.engine.combatants import hiding, roster
from rules.engine.combatants.naming import whole_name
from rules.engine.common_events import Claimed, FiguresOpened, GmDamaged
from rules.engine.game import EffectOrder
from rules.engine.state import Combatant
from rules.files.conforming import REMOVE
from rules.games import SharedFight
from rules.party import seating, traps


async def _conditions(ctx: Context, options: Options) -> list[Word]:
    return [*map(Word, ctx.fight.game.conditions)]


def _condition(text: str, conditions: Glossary) -> str:
    try:
        return str(canonical(conditions.or_itself(text), conditions))
    except Mistake:
        raise Mistake("unknown-condition", text=text, conditions=[*map(Word, conditions)]) from None


def _amount(fight: SharedFight, text: str) -> Callable[[Combatant], Working]:
    """A number, or dice to be rolled for each target."""
    digits = plain_number(text).removeprefix("+")
    if digits.startswith("-"):
        raise Mistake("negative-amount")
    if not digits.isdecimal():
        try:
            dice = formula(text)
        except Mistake:
            raise Mistake("bad-amount", option="amount", text=text[:40]) from None
        return lambda who: dice.roll(fight.dice_for("damage", who))
    if len(digits) > 9 or int(digits) > MAX_NUMBER:
        raise Mistake("bad-number", option="amount", text=text[:40], limit=MAX_NUMBER)
    return lambda who: Working(int(digits))


def _resists(fight: SharedFight, check: Check) -> bool:
    """Whoever is in no state to make the check fails it."""
    if fight.get(check.actor).down and fight.objection(check):
        return False
    before = len(outcomes(fight))
    roll_checks(fight, [check])
    if len(tried := outcomes(fight)) == before:
        raise Mistake("figure-unknown", who=fight.get(check.actor), figure=Word(check.kind), key=check.kind)
    if tried[-1].success is None:
        raise Mistake("resist-needs-target")
    return tried[-1].success


async def _for_each(ctx: Context, targets: list[Combatant], change: Callable[[Combatant], None]) -> None:
    def change_all() -> None:
        for who in targets:
            change(who)

    await ctx.run_on_fight(change_all)


@command("gm remove", secret=True)
async def remove(ctx: Context, target: Anyone) -> Changed:
    fight = ctx.gm_fight()
    seating.remove(fight, fight.sight.find(target))
    return Changed()


@command("gm damage", secret=True)
async def damage(
    ctx: Context,
    target: Anyone,
    amount: str,
    kind: Literal["physical", "magic"] | None = None,
    resist: Kind | None = None,
    against: int | None = None,
    resisted: Literal["half", "negate"] = "half",
) -> Changed:
    """With no `kind`, nothing more is taken off. A target alone is for Fortitude."""
    fight = ctx.gm_fight()
    rolled, needed = _amount(fight, amount), None if against is None else str(against)
    check = check_kind(fight, resist or "fortitude") if resist or needed else None
    for who in fight.sight.find(target):
        halved = check is not None and _resists(fight, Check(who.id, check, needed))
        if halved and resisted == "negate":
            continue
        if (dealt := rolled(who)).faces or kind or check:
            traps.spring(fight, who, dealt, kind, halved=halved)
        else:
            fight.tell(GmDamaged(who, dealt.total))
            fight.game.damage(fight, who, dealt.total)
    return Changed()


@command("gm heal", secret=True)
async def heal(ctx: Context, target: Anyone, amount: str) -> Changed:
    fight = ctx.gm_fight()
    rolled = _amount(fight, amount)
    for who in fight.sight.find(target):
        fight.game.heal(fight, who, rolled(who))
    return Changed()


@command("gm set", secret=True)
async def set_figures(
    ctx: Context,
    target: Anyone,
    hp: int | None = None,
    mp: int | None = None,
    initiative: int | None = None,
    accuracy: int | None = None,
    damage: str | None = None,
    evasion: int | None = None,
    defence: int | None = None,
    figures: str | None = None,
    player: User | None = None,
    hidden: bool | None = None,
    alias: str | None = None,
    known: bool | None = None,
) -> Changed:
    fight = ctx.gm_fight()
    given = given_figures(figures, hp=hp, mp=mp, initiative=initiative)
    given |= given_figures(None, accuracy=accuracy, damage=damage, evasion=evasion, defence=defence)
    if not given and (player, hidden, alias, known) == (None, None, None, None):
        raise Mistake("nothing-to-set")
    found = fight.sight.find(target)
    notes = _set_secrecy(ctx, found, hidden, alias)
    for who in bodies(found):
        for part in roster.body_of(fight, who):
            part.known = part.known if known is None else known
            part.player = player or part.player
        if known:
            fight.tell(FiguresOpened(who))
        if player:
            fight.tell(Claimed(who, mention(player)))
    if given:
        await _for_each(ctx, found, lambda who: fight.game.set_figures(fight, who, given))
    return Changed(notes=notes)


def _set_secrecy(ctx: Context, named: list[Combatant], hidden: bool | None, alias: str | None) -> list[str]:
    """Hides, disguises and shows, in that order so that no name leaks. Returns a note of any who were renamed."""
    fight = ctx.fight
    names = [(who, whole_name(who)) for who in bodies(fight.everyone)]
    if hidden:
        hiding.hide(fight, named)
    if alias:
        hiding.disguise(fight, named, None if plain_number(alias) == REMOVE else alias)
    if hidden is False:
        hiding.show(fight, named)
    changes = [f"{old} → {whole_name(who)}" for who, old in names if whole_name(who) != old]
    return [ctx.say("hiding-renamed", changes=changes)] if changes else []


@command("gm place", secret=True)
async def place(ctx: Context, target: Anyone, to: Anyone) -> Changed:
    fight = ctx.gm_combat()
    for who in bodies(fight.sight.find(target)):
        fight.game.place(fight, who, to)
    return Changed()


@command("gm effect", secret=True)
async def effect(
    ctx: Context,
    target: Anyone,
    condition: Annotated[str | None, Suggest(_conditions)] = None,
    modifier: str | None = None,
    rounds: int | None = None,
    source: Anyone | None = None,
    name: str | None = None,
    weapon: str | None = None,
    remove: bool = False,
) -> Changed:
    fight = ctx.gm_fight()
    if not (condition or modifier or name):
        raise Mistake("nothing-to-set")
    if rounds is not None and rounds < 1:
        raise Mistake("too-few-rounds")
    order = EffectOrder(
        name=name and clean_name(name),
        condition=condition and _condition(condition, fight.game.conditions),
        modifier=modifier,
        rounds=rounds,
        source=fight.sight.find_body(source).id if source else None,
        weapon=weapon,
        remove=remove,
    )
    await _for_each(ctx, fight.sight.find(target), lambda who: fight.game.effect(fight, who, order))
    return Changed()


@command("gm next", secret=True)
async def next_slot(ctx: Context) -> Changed:
    fight = ctx.gm_combat()
    if not fight.state.round:
        raise Mistake("not-begun")
    fight.run_agenda(passively=True)
    fight.skip_slot()
    return Changed().with_headline("slot-closed")
