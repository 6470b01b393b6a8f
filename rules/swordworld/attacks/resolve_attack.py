"""Resolving a declared attack: reactions first, then the rolls, then the damage."""

from msgspec.structs import replace

from rules.common.events import AbilityName, Event, Public, Word, Working
from rules.engine.combatants.missing_figures import ask_for
from rules.swordworld.attacks import attack_figures, reactions, wounding
from rules.swordworld.combat import declarations, effects
from rules.swordworld.combat.rolls.checks import Result, check, report, throw
from rules.swordworld.combat.stray_shots import stray
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskTarget, Casting, Rolled, Strike, StrikeTarget
from rules.swordworld.stats.weapon_figures import reach_of


class Attacked(Event):
    opens = True
    who: Combatant
    targets: list[Combatant]
    weapon: Word | None
    feat: list[Word]


class Reached(Event):
    targets: list[Combatant]


class Struck(Event):
    who: Combatant
    # hit, miss, undefended or countered
    outcome: Public[str]


class CounterWon(Event):
    who: Combatant
    attacker: Combatant


class ActionVoid(Event):
    """What was declared can no longer be done, and cannot be changed."""

    opens = True
    who: Combatant


def run(fight: Fight, strike: Strike) -> None:
    """Goes through its stages until one has a question to ask."""
    stage = _aim if strike.stage == "aim" else _brace if strike.stage == "brace" else _roll
    stage(fight, fight.get(strike.actor), strike)


def _can_still_strike(fight: Fight, who: Combatant, strike: Strike, target: Combatant) -> bool:
    if target.conditions and target.fallen and not strike.at_fallen:
        return False
    return strike.ranged or strike.ignores_reach or fight.field.in_touch(fight, who, target, reach_of(strike.weapon))


def _aim(fight: Fight, who: Combatant, strike: Strike) -> None:
    if strike.asks_target and not who.down:
        fight.do_next(AskTarget(who.id), replace(strike, asks_target=False))
        return
    targets, weapon = [], strike.weapon
    for struck in strike.targets:
        target = fight.get(struck.target)
        if strike.path_from or _can_still_strike(fight, who, strike, target):
            targets.append(target)
    if not strike.path_from and (not targets or (not who.in_turn and not strike.ignores_reach and who.down)):
        fight.tell(ActionVoid(who))
        return
    if fight.is_narrated:
        fight.tell(_announcement(who, strike, targets))
    if strike.feats:
        declarations.commit(fight, who, strike.feats)
    if weapon and weapon.magazine:
        who.shots_fired[weapon.name] = who.shots_fired.get(weapon.name, 0) + 1
    if strike.ranged:
        targets = [stray(fight, who, target, "precise_shot") for target in targets]
    elif strike.path_from:
        targets = fight.field.run_down(fight, who, strike.path_from, targets)
        fight.tell(Reached(targets))
    targets = fight.edition.spare(fight, targets)
    fight.edition.on_targeted(fight, who, targets, targets)
    strike.targets, strike.stage = [], "brace"
    for target in targets:
        strike.targets.append(StrikeTarget(target.id))
        if not (strike.ranged or strike.path_from):
            close_with(fight, who, target)
    if asks := reactions.covers(fight, who, targets):
        fight.do_next(*asks, strike)
    else:
        _brace(fight, who, strike)


def _announcement(who: Combatant, strike: Strike, targets: list[Combatant]) -> Attacked:
    wielded = AbilityName(strike.weapon.name, who.body) if strike.weapon else None
    named: list[Word] = [AbilityName(name, who.body) for name in ([strike.rush] if strike.rush else strike.feats)]
    return Attacked(who, targets, wielded, named)


def _brace(fight: Fight, who: Combatant, strike: Strike) -> None:
    strike.stage = "roll"
    defending = []
    for struck in strike.targets:
        if not struck.covered:
            defending.append(fight.get(struck.target))
    counters = [] if strike.ranged else fight.edition.counters(fight, strike, defending)
    if asks := [*counters, *fight.edition.boosts(who, defending, "evasion")]:
        fight.do_next(*asks, strike)
    else:
        _roll(fight, who, strike)


def _roll(fight: Fight, who: Combatant, strike: Strike) -> None:
    if not strike.targets:
        return
    if (missing := attack_figures.missing_figures(fight, who, strike)) and ask_for(fight, missing, then=strike):
        return
    met, undefended = [], 0
    for struck in strike.targets:
        target = fight.get(struck.target)
        met.append((struck, target, helpless := attack_figures.is_undefended(strike, struck, target)))
        undefended += helpless
    forgiven = undefended > 0 and fight.setting("undefended_fumble") == "hit"
    if strike.rolled:
        aim = Result(Working(strike.rolled.total), strike.rolled.critical, strike.rolled.fumble)
    else:
        first = fight.get(strike.targets[0].target)
        aim = throw(fight, who, "accuracy", attack_figures.accuracy_of(fight, who, strike, first))
        report(fight, who, "accuracy", replace(aim, fumble=False) if forgiven and undefended == len(met) else aim)
        if not aim.fumble and (asks := fight.edition.late_counters(fight, strike)):
            strike.rolled = Rolled(aim.working.total, aim.critical, aim.fumble)
            fight.do_next(*asks, strike)
            return
    hits: list[tuple[StrikeTarget, Combatant, Word | None]] = []
    sniping = attack_figures.sniping(who, strike)
    counterers, set_off = [], []
    for struck, target, helpless in met:
        if struck.countered and not target.down and (counter := winning_counter(fight, target, who, aim)):
            counterers.append((target, counter))
            if strike.path_from:
                break
            continue
        doubled_by = sniping.label if sniping else None
        if struck.countered:
            hit, outcome = not aim.fumble, "countered"
        elif helpless:
            hit, outcome = forgiven or not aim.fumble, "undefended"
        else:
            evasion = check(fight, target, "evasion", attack_figures.evasion_of(fight, who, strike, target))
            hit, outcome = aim.beats(evasion), "hit"
            if sniping and not replace(aim, working=Working(aim.working.total - sniping.margin + 1)).beats(evasion):
                doubled_by = None
        if fight.is_narrated:
            fight.tell(Struck(target, outcome if hit else "miss"))
        if hit:
            hits.append((struck, target, doubled_by))
        else:
            set_off += wounding.miss(fight, who, strike, target)
    for struck, target, doubled_by in hits:
        fight.edition.on_hit(fight, target)
        set_off += wounding.wound(
            fight,
            who,
            strike if struck is hits[0][0] else _for_a_further_victim(fight, who, strike),
            target,
            double_six=aim.critical,
            failed_counter=struck.countered,
            doubled_by=doubled_by,
        )
    if sniping:
        effects.spend(fight, who, [sniping.label])
    if who.effects:
        effects.spend(fight, who, (name for name, _ in aim.working.modifiers))
    for target, counter in counterers:
        strike_back(fight, target, strike, counter)
    if set_off:
        fight.do_next(*set_off)


def _for_a_further_victim(fight: Fight, who: Combatant, strike: Strike) -> Strike:
    """O35: some feats improve only one, who is the first named of those that it hits."""
    feats = declarations.feats_named(fight, who, strike.feats)
    return replace(strike, feats=[feat.name for feat in feats if not declarations.gives(feat, "one_victim")])


def _counter_strike(fight: Fight, counterer: Combatant, attacker: Combatant, rush_damage: int = 0) -> Strike:
    weapon, feats = reactions.counter_weapon(counterer), fight.edition.counter_feats(fight, counterer)
    return Strike(counterer.id, [StrikeTarget(attacker.id)], weapon, feats, rush_damage=rush_damage)


def winning_counter(fight: Fight, counterer: Combatant, attacker: Combatant, aim: Result) -> Result | None:
    """The counter's roll, if it wins. It is the active side, so a tie goes to the attacker."""
    modifiers = attack_figures.accuracy_of(fight, counterer, _counter_strike(fight, counterer, attacker), attacker)
    counter = check(fight, counterer, "counter", modifiers)
    return counter if counter.beats(aim) else None


def strike_back(fight: Fight, counterer: Combatant, action: Strike | Casting, counter: Result) -> None:
    attacker = fight.get(action.actor)
    fight.tell(CounterWon(counterer, attacker))
    bonus = fight.edition.win_counter(fight, counterer, action)
    # A counter earns no further attack.
    strike = replace(_counter_strike(fight, counterer, attacker, bonus), depth=1)
    fight.do_next(*wounding.wound(fight, counterer, strike, attacker, double_six=counter.critical))


def close_with(fight: Fight, who: Combatant, target: Combatant) -> None:
    """A melee attack makes a melee, unless it reaches from outside the area that would form."""
    for melee in fight.state.melees:
        if who.id in melee.members and target.id in melee.members:
            return
    if target.side != who.side and not target.down and fight.field.in_touch(fight, who, target):
        fight.field.engage(fight, who, target)
