"""Setting off triggers. Each goes on the agenda as a step, so its dice come after those of whatever set it off."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.abilities.model import EACH_ROUND, Ability, AnyOperation, Moment, Trigger, Use
from rules.abilities.targets import Targets
from rules.common.events import AbilityName
from rules.engine.combatants.roster import body_of
from rules.swordworld.combat import effects
from rules.swordworld.combat.operating import operating
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import NextRound, Triggering
from rules.swordworld.model.surroundings import around
from rules.swordworld.stats import passives
from rules.swordworld.stats.passives import AT_REST, Situation, Source


def triggers_in(found: Iterable[Source], *moments: str) -> list[tuple[Source, Trigger]]:
    return [(source, trigger) for source in found for trigger in source.passive.triggers if trigger.on in moments]


def triggers_of(who: Combatant, moments: Sequence[str], situation: Situation = AT_REST) -> list[tuple[Source, Trigger]]:
    found = passives.sources(who, moments, situation)
    return triggers_in(found, *moments) if found else []


def ability_of(source: Source) -> Ability:
    """What lends a trigger's operations their name and element."""
    return Ability(str(source.label), element=source.element)


def set_off(
    fight: Fight,
    bearer: Combatant,
    source: Source,
    trigger: Trigger,
    target: Combatant,
    run: Sequence[AnyOperation] | None = None,
    depth: int = 0,
) -> Triggering:
    """The step for one trigger. What an effect does to its own bearer is done by whoever caused the effect."""
    reached = _reached(fight, bearer, trigger, target)
    effect = source.effect or next((one for one in bearer.effects if one.condition == source.label), None)
    is_suffered = target is bearer and not trigger.is_aura
    by = fight.by_id.get(effect.source or 0, bearer) if effect and is_suffered else bearer
    step = operating(fight, by, target, ability_of(source), trigger.run if run is None else run)
    step.depth, step.result = max(step.depth, depth), effect.result if effect else None
    effects.spend(fight, bearer, [source.label])
    owner = source.label.owner if isinstance(source.label, AbilityName) else bearer.body
    most = trigger.reach.most if trigger.reach else None
    return Triggering(bearer.id, step, owner, optional=trigger.optional, reached=reached, most=most)


def is_for(fight: Fight, bearer: Combatant, trigger: Trigger, target: Combatant) -> bool:
    """Whether neither the target's kind nor damage that the bearer has taken rules it out."""
    if trigger.reach and not trigger.reach.admits(target.sheet.kind):
        return False
    # What comes once a round looks back to when it last came.
    since = 0 if trigger.on in EACH_ROUND else fight.state.round
    return not any(bearer.hurt_in.get(sort, -1) >= since for sort in trigger.unless)


def _reached(fight: Fight, bearer: Combatant, trigger: Trigger, target: Combatant) -> list[int] | None:
    """None for a trigger that simply goes to its target. The hidden have no aura, since it would show them."""
    if not (trigger.reach or trigger.unless):
        return None
    targets = [target]
    if trigger.reach and trigger.is_aura:
        standing = [] if bearer.hidden else [one for one in fight.everyone if not one.fallen]
        targets = around(fight, bearer, trigger.reach, standing, harmful=Use(run=trigger.run).harmful)
    return [one.id for one in targets if is_for(fight, bearer, trigger, one)]


def harm_this_round(fight: Fight, who: Combatant) -> list[str]:
    """All of `note_harm`'s notes that can keep away the triggers of its attacks."""
    return [sort for sort, since in who.hurt_in.items() if since >= fight.state.round]


def note_harm(fight: Fight, who: Combatant, sorts: Iterable[str]) -> None:
    """Remembers those elements and kinds of damage that one of its triggers makes an exception of."""
    excepted: set[str] = set()
    holdings: list[Ability | Effect] = [*who.passives.values(), *who.effects]
    for held in holdings:
        for trigger in held.passive.triggers if held.passive else ():
            excepted.update(trigger.unless)
    for sort in sorted(excepted.intersection(sorts)):
        who.hurt_in[sort] = fight.state.round


def timed(fight: Fight, bearers: Iterable[Combatant], moment: Moment) -> list[Triggering]:
    """The steps of a moment that comes once a round, for those of them who are not out."""
    steps = []
    for who in passives.concerned(bearers, moment):
        found = triggers_of(who, (moment,))
        if not found or who.used_in.get(moment) == fight.state.round:
            continue
        excepted: list[str] = []
        for source, trigger in found:
            who.used_in[moment] = fight.state.round
            excepted += trigger.unless
            if not (trigger.is_aura and _came_from_another_part(fight, who, source, moment)):
                steps.append(set_off(fight, who, source, trigger, who))
                steps[-1].timed = True
        for sort in excepted:
            who.hurt_in.pop(sort, None)
    return steps


def _came_from_another_part(fight: Fight, who: Combatant, source: Source, moment: Moment) -> bool:
    """An aura that several parts have is the whole monster's, and comes once."""
    others = (part for part in body_of(fight, who) if part is not who and source.label in part.passives)
    return any(part.used_in.get(moment) == fight.state.round for part in others)


def start_turns(fight: Fight) -> bool:
    """Sets off the triggers of those who have been called and have not begun, and says whether there were any."""
    called = []
    for number in fight.state.acting:
        if (who := fight.get(number)).body not in fight.state.turns:
            called.append(who)
    steps = called and timed(fight, called, "turn_start")
    if steps:
        fight.do_next(*steps)
    return bool(steps)


def end_round(fight: Fight) -> bool:
    """Sets off the round's last triggers, if any, with the next round behind them. A sleeper's turn counts as now."""
    idle = [who for who in fight.everyone if not (who.acted or who.fallen)]
    steps = [*timed(fight, idle, "turn_start"), *timed(fight, idle, "turn_end")]
    steps += timed(fight, fight.everyone, "round_end")
    if steps:
        fight.do_next(*steps, NextRound())
    return bool(steps)


def next_round(fight: Fight, step: NextRound) -> None:
    fight.order.start_round(fight)


class Fall:
    """Notes who is standing, and with what, before a wound that may fell a part or the whole body."""

    def __init__(self, fight: Fight, who: Combatant) -> None:
        self._fight, self._body = fight, body_of(fight, who)
        # Each with whom it reaches, since its melee is gone once it has fallen.
        self._triggers: list[tuple[Combatant, Source, Trigger, list[int] | None]] = []
        for part in passives.concerned(self._body, "fall"):
            if part.used_in.get("fall") != fight.state.round:
                for source, trigger in triggers_of(part, ("fall",)):
                    burst = _as_burst(trigger)
                    self._triggers.append((part, source, burst, _reached(fight, who, burst, part)))

    def set_off(self) -> None:
        """What every part has is set off once, as the last falls."""
        fight, steps, done = self._fight, [], set()
        for part, source, trigger, reached in self._triggers:
            if all(source.label in other.passives for other in self._body):
                is_due = all(other.fallen for other in self._body) and (source.label, trigger) not in done
            else:
                is_due = part.fallen
            if is_due:
                done.add((source.label, trigger))
                part.used_in["fall"] = fight.state.round
                steps.append(replace(set_off(fight, part, source, trigger, part), reached=reached))
        fight.do_next(*steps)


def _as_burst(trigger: Trigger) -> Trigger:
    """Harm that states no reach of its own goes to all others in the melee."""
    if trigger.is_aura or not Use(run=trigger.run).harmful:
        return trigger
    return replace(trigger, reach=replace(trigger.reach or Targets(), group="own_melee"))
