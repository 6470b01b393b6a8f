"""Resolving a declared use: its cost, whom it reaches, its check and their resistance (B17-B19)."""

from collections.abc import Iterable
from functools import lru_cache

from rules.abilities.model import Ability, Earn, Heal, Passive, Resisted, Trait, Use
from rules.common.events import Event, Own, Word, Working, add_up
from rules.engine.combatants.missing_figures import ask_for
from rules.engine.combatants.roster import body_of
from rules.swordworld.abilities import arts
from rules.swordworld.abilities.elements import element_of
from rules.swordworld.actions import items
from rules.swordworld.attacks import resolve_attack
from rules.swordworld.combat import declarations, effects, limits, points, turn
from rules.swordworld.combat.operating import operating
from rules.swordworld.combat.rolls.checks import Result, check, report, throw
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskOutcome, Casting
from rules.swordworld.stats import ability_figures
from rules.swordworld.uses import art_rules, costs, operations
from rules.swordworld.uses.reaching import pick_targets

# O32: what 威力確実化 gives for the length of a casting.
_REROLL = Passive(traits=(Trait("rerolls_power", amount=4),))


class SpellCast(Event):
    opens = True
    who: Combatant
    spell: str
    targets: list[Combatant]


class SkillUsed(Event):
    who: Combatant
    name: str
    skill_class: Word | None


class FeatUsed(Event):
    opens = True
    who: Combatant
    feat: Word


class Noted(Event):
    """The part of an ability's text that the bot cannot apply."""

    who: Combatant
    note: Own[str]


class CastingFailed(Event):
    who: Combatant


class RollsCompared(Event):
    who: Combatant
    totals: Own[list[int]]


class SongUnheard(Event):
    """Its singer lacks the 楽素 that its effect needs."""

    who: Combatant


def run(fight: Fight, casting: Casting) -> None:
    stage = _aim if casting.stage == "aim" else _roll if casting.stage == "roll" else _finish
    stage(fight, fight.get(casting.actor), casting)


def _has_lost_its_targets(fight: Fight, casting: Casting) -> bool:
    """Whether all whom it was to harm have fallen since it was declared. A breakthrough has been run by now."""
    meant = casting.targets or casting.meant_for
    if not meant or casting.at_fallen or casting.path_from:
        return False
    return all(one.fallen and _harms(casting, one) for one in map(fight.by_id.get, meant) if one)


def _aim(fight: Fight, who: Combatant, casting: Casting) -> None:
    reach = casting.reach
    for_a_group = reach.is_for_a_group
    is_aimed = casting.targets or casting.centre or for_a_group or reach.group == "random"
    if not is_aimed or _has_lost_its_targets(fight, casting):
        fight.tell(resolve_attack.ActionVoid(who))
        return
    _announce(fight, who, casting)
    _spend(fight, who, casting)
    if casting.feats:
        declarations.begin_casting(fight, who, casting.feats)
    if casting.rerolls_power:
        who.effects.append(Effect.of("expand_power", _REROLL, until="cast"))
    targets = fight.edition.spare(fight, pick_targets(fight, who, casting))
    if reach.has_shape or for_a_group:
        fight.tell(resolve_attack.Reached(targets))
    if arts.is_song(casting.ability) and not costs.meets_needs(who, casting.ability):
        fight.tell(SongUnheard(who))
        targets = []
    targets = fight.edition.cover_from_use(fight, casting, targets)
    fight.edition.on_targeted(fight, who, targets, [target for target in targets if _harms(casting, target)])
    for target in targets if reach.range == 0 else ():
        if target is not who:
            effects.touch(fight, target)
    casting.targets, casting.stage = [target.id for target in targets], "roll"
    counters = fight.edition.counters(fight, casting, targets) if casting.path_from else []
    resisting = _resisting(fight, who, casting, targets)
    if asks := [*counters, *fight.edition.boosts(who, resisting, casting.use.against)]:
        fight.do_next(*asks, casting)
    else:
        _roll(fight, who, casting, resisting)


def _announce(fight: Fight, who: Combatant, casting: Casting) -> None:
    ability, named = casting.ability, [fight.get(target) for target in casting.targets]
    if casting.reach.group == "body":
        named = [part for one in named for part in body_of(fight, one)]
    if ability.kind == "item":
        items.consume(fight, who, ability.name)
    elif ability.name in fight.edition.feats and named == [who] and not casting.use.is_minor:
        fight.tell(FeatUsed(who, Word(ability.name)))
    elif casting.use.is_minor and not (casting.use.attacks or ability_figures.rolls_check(fight.edition, who, ability)):
        name = Word(ability.name) if ability.kind == "feat" else ability.name
        fight.tell(SkillUsed(who, name, Word(ability.class_) if ability.class_ else None))
    else:
        fight.tell(SpellCast(who, ability.name, named))
    if ability.note:
        fight.tell(Noted(who, ability.note))


def _spend(fight: Fight, who: Combatant, casting: Casting) -> None:
    """Its cost, its limits and, for a minor action, its place in the turn."""
    ability, use = casting.ability, casting.use
    if use.is_minor:
        now = turn.begin(fight, who)
        now.minor_class = now.minor_class or ability_figures.minor_class(who.sheet, ability)
        now.limited_only |= ability.kind == "spell"
    costs.pay(fight, who, casting)
    limits.note_use(fight, who, ability)
    art_rules.note_use(fight, who, ability)


def _take_risk(fight: Fight, who: Combatant, casting: Casting) -> None:
    """After its operations, since an effect on its user would replace a risk of the same name."""
    if risk := casting.use.risk:
        effects.add(fight, who, Effect.of(casting.ability.name, Passive(risk), until="next_turn"), stacks=True)


def _heals(ability: Ability) -> bool:
    return ability.kind in ("spell", "special") and ability.use is not None and ability.use.find(Heal) is not None


def _harms(casting: Casting, target: Combatant) -> bool:
    return _harms_kind(casting.ability, target.sheet.kind)


@lru_cache(maxsize=1024)
def _harms_kind(ability: Ability, kind: str | None) -> bool:
    assert ability.use
    return ability.use.for_kind(kind).harmful or (kind == "undead" and _heals(ability))


def _is_willing(fight: Fight, who: Combatant, casting: Casting, target: Combatant) -> bool:
    if target is not who and fight.edition.resists_friends(fight, target):
        return False
    if target.side != who.side:
        return not _harms(casting, target) and _heals(casting.ability)
    return not _harms(casting, target) or fight.edition.resist_kind(casting.use) == "none"


def _resisting(fight: Fight, who: Combatant, casting: Casting, targets: Iterable[Combatant]) -> list[Combatant]:
    """Those of the targets who roll to resist."""
    use = casting.use
    if fight.edition.resist_kind(use) in ("sure", "none"):
        return []
    return [
        target
        for target in targets
        if target.id not in casting.covered_by
        and ability_figures.can_resist(target, use.against)
        and not _is_willing(fight, who, casting, target)
    ]


def _check(fight: Fight, who: Combatant, casting: Casting) -> Result:
    """B4: a caster's 6-6 is no automatic success, but adds to the result."""
    modifiers, name = ability_figures.casting_check(who, casting), ability_figures.check_name(casting.ability)
    results = []
    for _ in range(casting.rolls):
        result = throw(fight, who, name, modifiers)
        if result.critical and casting.ability.kind == "spell":
            bonus = ("double_six", fight.number("caster_double_six"))
            result = Result(add_up([*result.working.modifiers, bonus], result.working.faces))
        results.append(result)
    best = results[0]
    if len(results) > 1:
        fight.tell(RollsCompared(who, [result.working.total for result in results]))
        best = max(results, key=lambda result: (result.critical, result.working.total))
    # Only a spell is cast.
    return report(fight, who, "ability_check" if name == "casting" and casting.ability.kind != "spell" else name, best)


def _asks_for_figures(
    fight: Fight, who: Combatant, casting: Casting, resisting: list[Combatant], *, rolled: bool
) -> bool:
    against = casting.use.against
    wanted = [figure for one in resisting for figure in ability_figures.resistance_figures(one, against)]
    if rolled and (figure := ability_figures.check_figure(who, casting.ability)):
        wanted.append((who, figure))
    return ask_for(fight, wanted, then=casting)


def _roll(fight: Fight, who: Combatant, casting: Casting, resisting: list[Combatant] | None = None) -> None:
    """`resisting` is found afresh after a pause, in which anything may have changed."""
    if resisting is None:
        resisting = _resisting(fight, who, casting, map(fight.get, casting.targets))
    rolled = ability_figures.rolls_check(fight.edition, who, casting.ability)
    if _asks_for_figures(fight, who, casting, resisting, rolled=rolled):
        return
    result = _check(fight, who, casting) if rolled else Result(Working(0))
    if result.fumble:
        fight.tell(CastingFailed(who))
        _take_risk(fight, who, casting)
        declarations.end_casting(who)
        return
    casting.result, casting.stage = result.working.total, "finish"
    steps, use, rolling = [], casting.use, {one.id for one in resisting}
    kind, run = fight.edition.resist_kind(use), tuple([one for one in use.run if not isinstance(one, Earn)])
    for target in map(fight.get, casting.targets):
        if target.id in casting.countered_by and not target.down:
            if counter := resolve_attack.winning_counter(fight, target, who, result):
                casting.lost_to = target.id, counter.critical
                break
            resisted = None
        elif target.id in rolling:
            resisted = _resistance(fight, casting.ability, use, target, result, kind)
        else:
            resisted = kind if kind == "none" and not _is_willing(fight, who, casting, target) else None
        steps.append(step := operating(fight, who, target, casting.ability, run))
        step.resisted, step.result, step.weapon = resisted, casting.result if rolled else None, casting.weapon
        step.untold, step.failed_counter = True, target.id in casting.countered_by
    if not is_left_to_gm(who, casting):
        fight.do_next(*steps, casting)
        return
    for step in steps:
        operations.tell_outcome(fight, step)
    affected = [step for step in steps if operations.takes_effect(fight, step)]
    asks = [AskOutcome(who.id, casting.ability.name, affected)] if affected or not steps else []
    fight.do_next(*asks, casting)


def _resistance(
    fight: Fight, ability: Ability, use: Use, target: Combatant, result: Result, kind: Resisted
) -> Resisted | None:
    """What the target earns by its roll to resist, if anything."""
    base = ability_figures.resistance_of(fight.edition, target, use.against, element_of(ability, *use.run))
    if result.beats(check(fight, target, use.against, base)):
        return None
    return ability_figures.earned_by_resisting(target, use.against, kind)


def is_left_to_gm(who: Combatant, casting: Casting) -> bool:
    """A main action with no operations, but for a character's that is only a name."""
    if casting.use.is_minor or any(not isinstance(one, Earn) for one in casting.use.run):
        return False
    return bool(casting.ability.note) or casting.use.harmful or (who.monster and not casting.use.run)


def _finish(fight: Fight, who: Combatant, casting: Casting) -> None:
    """What the user earns, whoever has resisted, and then the counter that stopped it."""
    declarations.end_casting(who)
    _take_risk(fight, who, casting)
    for operation in casting.use.run:
        if isinstance(operation, Earn):
            points.earn(fight, who, operation, casting.result)
    if casting.lost_to and (counterer := fight.by_id.get(casting.lost_to[0])):
        resolve_attack.strike_back(fight, counterer, casting, Result(Working(0), casting.lost_to[1]))
