"""Running a trigger that has been set off: whom it still reaches, and whether its bearer wants it."""

from msgspec.structs import replace

from rules.abilities.model import Apply, AttackAgain, Heal
from rules.common.events import AbilityName, Event, Word
from rules.engine.game import Question
from rules.swordworld.model.drawing import draw
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskTrigger, Triggering


class Triggered(Event):
    who: Combatant
    name: Word


class TimeTriggered(Triggered):
    """At the start or the end of a turn or a round, where it is part of no action."""

    opens = True


class TriggerOffered(Event):
    who: Combatant
    name: Word


def _name(step: Triggering) -> AbilityName:
    return AbilityName(step.operating.ability.name, step.owner)


def _is_silent(step: Triggering) -> bool:
    return all(isinstance(one, Apply | AttackAgain) for one in step.operating.run)


def _can_matter(step: Triggering, target: Combatant) -> bool:
    """Only HP tells that healing is needless, since anyone can see who is unhurt."""
    run = step.operating.run
    if target.hp >= target.max_hp and all(isinstance(one, Heal) and one.pool == "hp" for one in run):
        return False
    is_beyond_harm = target.monster and target.id != step.who and not _is_silent(step)
    return bool(run) and not (target.fallen and (step.timed or is_beyond_harm))


def run(fight: Fight, step: Triggering) -> None:
    """Names the trigger and starts on its operations, unless they could change nothing."""
    bearer, inner = fight.get(step.who), step.operating
    reached = map(fight.by_id.get, [inner.target] if step.reached is None else step.reached)
    targets = [one for one in reached if one and _can_matter(step, one)]
    # Neither a question nor a name may show that someone hidden is near.
    is_seen = any(one is bearer or not one.hidden for one in targets)
    if step.optional:
        if is_seen:
            fight.do_next(AskTrigger(bearer.id, replace(step, optional=False)))
        return
    if is_seen and (step.timed or not _is_silent(step)):
        fight.tell((TimeTriggered if step.timed else Triggered)(bearer, _name(step)))
    targets = draw(fight, targets, step.most) if step.most else targets
    fight.do_next(*(replace(inner, target=one.id) for one in targets))


class TriggerQuestion(Question[Fight, AskTrigger]):
    """Whether to use an optional trigger (▼). "always" also answers for the times to come."""

    standing_choices: tuple[str, ...] = ("yes", "no")

    def choices(self, fight: Fight, ask: AskTrigger) -> list[str]:
        return ["yes", "always", "no"]

    def answer(self, fight: Fight, ask: AskTrigger, choice: str) -> None:
        if choice == "always":
            fight.get(ask.who).standing[ask.kind] = "yes"
        if choice != "no":
            fight.do_next(ask.step)

    def wording(self, fight: Fight, ask: AskTrigger) -> Event:
        return TriggerOffered(fight.get(ask.who), _name(ask.step))
