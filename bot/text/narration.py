"""Events as words, for one viewer.

An event's message is its class name in kebab case, behind `event-` or `refusal-`. The value is the outcome, and the
attribute `.working` goes in small print. Every field is a variable; a Working also gives `NAME_total`. Whoever may not
see the event's `secret` fields gets `.veiled` instead, or nothing.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, escape, lines
from rules.combat import Combatant
from rules.dice.power import PowerRoll
from rules.events import Event, Mistake, Refusal, Working
from rules.sight import Sight


@cache
def message_id(kind: type[Event]) -> str:
    prefix = "refusal" if issubclass(kind, Refusal) else "event"
    return prefix + re.sub("[A-Z]", r"-\g<0>", kind.__name__).lower()


class Narrator:
    def __init__(self, say: Catalogue, sight: Sight[Any] | None) -> None:
        self.say = say
        self._sight = sight

    def story(self, events: Iterable[Event]) -> Markup:
        told: list[str | None] = []
        workings: list[str] = []
        for event in events:
            if event.opens:
                told += workings
                workings = []
            outcome, working = self._tell(event)
            told.append(outcome)
            if working:
                workings += [f"-# {line}" for line in working.split("\n")]
        return lines(told + workings)

    def sentence(self, event: Event) -> Markup:
        outcome, _ = self._tell(event)
        if isinstance(event, Refusal):
            return self.say("refusal", reason=outcome or self.say("refusal-veiled"), rule=event.rule)
        return outcome or Markup()

    def mistake(self, mistake: Mistake) -> Markup:
        return self.say(f"mistake-{mistake.code}", **{k: Markup(v) for k, v in self._shown(mistake.values).items()})

    def name(self, who: Combatant) -> Markup:
        assert self._sight
        return escape(self._sight.name(who)) if self._sight.sees(who) else self.say("someone")

    def _tell(self, event: Event) -> tuple[Markup | None, Markup | None]:
        message, values = message_id(type(event)), {name: getattr(event, name) for name in event.__struct_fields__}
        if self._sight and (subject := values.get("who")):
            if not self._sight.sees(subject):
                return None, None
            if event.secret and not self._sight.sees_vitals(subject):
                public = {name: value for name, value in values.items() if name not in event.secret}
                return self.say.format(f"{message}.veiled", self._shown(public)), None
        shown = self._shown(values)
        return self.say.format(message, shown), self.say.format(f"{message}.working", shown)

    def _shown(self, values: Mapping[str, object]) -> dict[str, str]:
        shown = {}
        for name, value in values.items():
            shown[name] = self._show(value)
            if isinstance(value, Working):
                shown[f"{name}_total"] = str(value.total)
        return shown

    def _show(self, value: object) -> str:
        match value:
            case Combatant():
                return self.name(value)
            case Event():
                return self.sentence(value)
            case PowerRoll():
                return self._power(value)
            case list():
                seen = (item for item in value if not isinstance(item, Combatant) or self._sees(item))
                return self.say.join(map(self._show, seen)) or "none"
        return self.say.show(value)

    def _sees(self, who: Combatant) -> bool:
        return self._sight is not None and self._sight.sees(who)

    def _power(self, roll: PowerRoll) -> Markup:
        turns = (f"[{','.join(map(str, turn.faces)) or turn.roll}]→{turn.value}" for turn in roll.turns)
        critical = roll.critical if roll.critical < 13 else None
        return self.say("power-turns", power=roll.power, critical=critical, turns=Markup(" ".join(turns)))
