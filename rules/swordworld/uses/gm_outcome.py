"""A main action whose text the bot cannot apply: its check has been rolled, and the GM says what comes of it."""

from msgspec.structs import replace

from rules.abilities.model import Ability
from rules.common.events import Event, Mistake
from rules.common.names import fold
from rules.common.signs import plain_number
from rules.engine.game import Question
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskOutcome
from rules.swordworld.notation.reader import read_abilities

NARRATED = "narrated"
_NO_OPERATIONS = (NARRATED, "justnarrate", "none", "描写のみ", "なし")
_LONGEST = 200


class OutcomeWanted(Event):
    who: Combatant
    ability: str
    targets: list[Combatant]


class OutcomeNarrated(Event):
    who: Combatant
    ability: str


def _read(text: str) -> Ability:
    """An effect in the notation, such as `2d+6 炎` or `転倒`. A bare number is damage."""
    number = plain_number(text)
    written = f"{number}点" if number.isdecimal() else " ".join(text[:_LONGEST].split())
    readings = read_abilities(f"▶【?】{written}")
    ability = readings[0].ability if len(readings) == 1 and not readings[0].unread else None
    if not (ability and ability.use and ability.use.run) or ability.note or len(text) > _LONGEST:
        raise Mistake("bad-outcome", text=text[:100])
    return ability


class OutcomeQuestion(Question[Fight, AskOutcome]):
    for_gm = open_ended = True

    def choices(self, fight: Fight, ask: AskOutcome) -> list[str]:
        return [NARRATED, "1d", "2d", *(f"2d+{bonus}" for bonus in range(2, 13, 2)), "prone", "asleep"]

    def answer(self, fight: Fight, ask: AskOutcome, choice: str) -> None:
        if fold(choice) in _NO_OPERATIONS:
            fight.tell(OutcomeNarrated(fight.get(ask.who), ask.ability))
            return
        given = _read(choice)
        assert given.use
        for step in reversed(ask.steps):
            ability = replace(step.ability, element=given.element or step.ability.element)
            fight.do_next(replace(step, ability=ability, run=given.use.run))

    def wording(self, fight: Fight, ask: AskOutcome) -> Event:
        targets = [fight.get(step.target) for step in ask.steps]
        return OutcomeWanted(fight.get(ask.who), ask.ability, targets)

    def passive(self, fight: Fight, ask: AskOutcome) -> str:
        return NARRATED
