"""Events as words, for one viewer.

An event's message is its class name in kebab case, behind `event-` or `refusal-`. The value is the outcome, and the
attribute `.working` goes in small print, a line for each roll. Every field is a variable; a Working also gives
`NAME_total`, and `NAME_dice`: `yes`, `no`, or `bare` for a number with nothing to explain. Where the line before is
about the same combatant, `.then` is added to it in place of a line of its own. Within an action, `.aside` stands for
both outcome and working. Wording that needs a field which `Sight` withholds gives way to `.veiled`, `.veiled-then` or
`.veiled-working`, or else to nothing.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from bot.text.catalogue import Catalogue
from bot.text.locales.messages import Pattern
from bot.text.markup import Markup, escape, lines
from bot.text.names import ShownName, creature_name, is_part, short_list
from rules.common.events import AbilityName, Disclosure, Event, Mistake, Refusal, Word, Working
from rules.dice.power import PowerRoll, PowerTurn
from rules.engine.sight import Sight, disclosures
from rules.engine.state import Combatant

# Lists that are spelt out entry by entry: dice count along the one, and the other offers what could be typed.
_IN_FULL = ("among", "names")
_ATTRIBUTES = ("working", "then", "aside")
_OPENS, _PROVISIONAL, _GATHERS = map(attrgetter, ("opens", "provisional", "gathers"))


def message_id(kind: type[Event]) -> str:
    prefix = "refusal" if issubclass(kind, Refusal) else "event"
    return prefix + re.sub("[A-Z]", r"-\g<0>", kind.__name__).lower()


class _Wordings:
    """The ways in which one kind of event is told, each followed by its veiled form."""

    def __init__(self, say: Catalogue, kind: type[Event]) -> None:
        def patterns(*endings: str) -> list[Pattern]:
            return [pattern for ending in endings if (pattern := say.pattern(message_id(kind) + ending))]

        self.outcome = patterns("", ".veiled")
        self.working, self.then, self.aside = (patterns(f".{one}", f".veiled-{one}") for one in _ATTRIBUTES)
        used = {name for one in (*self.outcome, *self.working, *self.then, *self.aside) for name in one.variables}
        self.fields = [name for name in kind.__struct_fields__ if name in used or f"{name}_total" in used]
        # Spent MP alone must not show, as it would if it brought the GM's button.
        self.telling = [name for name, needs in disclosures(kind).items() if needs != (Disclosure.VITAL,)]


_wordings = cache(_Wordings)


def _worded(patterns: list[Pattern], shown: dict[str, str]) -> Markup | None:
    """The first that needs nothing more than is shown."""
    for pattern in patterns:
        if shown.keys() >= pattern.variables:
            return pattern.fill(shown)
    return None


class _Arranged(Struct):
    events: list[Event]
    paragraphs: list[list[Event]]


_NOTHING = _Arranged([], [])


class _Told(Struct):
    event: Event
    # The id of its subject.
    about: int | None
    wordings: _Wordings
    shown: dict[str, str]
    outcome: Markup | None
    working: Markup | None


class Narrator:
    def __init__(self, say: Catalogue, sight: Sight[Combatant] | None, after: "Narrator | None" = None) -> None:
        """`after` has told the same story in the same language, to a viewer who sees no more."""
        self.say = say
        self._sight = sight
        self.viewer = sight.viewer if sight else None
        # Something that it has told might read otherwise to the GM.
        self.withheld = False
        # It has left out figures, or the names of abilities, of someone in sight.
        self.veiled = False
        # By their `id`, the events of which nothing was withheld.
        self._told_whole: dict[int, _Told] = after._told_whole.copy() if after else {}
        self._arranged: _Arranged = after._arranged if after else _NOTHING

    def story(self, events: Iterable[Event]) -> Markup:
        seen = [
            event
            for event in events
            if not (isinstance(who := getattr(event, "who", None), Combatant) and who.hidden) or self._sees(who)
        ]
        if [*map(id, seen)] != [*map(id, self._arranged.events)]:
            self._arranged = _Arranged(seen, [*_paragraphs(_gathered(_lasting(seen)))])
        return lines(chain.from_iterable(map(self._lines, self._arranged.paragraphs)))

    def sentence(self, event: Event) -> Markup:
        subject, outcome = _subject(event), None
        if not (self._sight and subject) or self._sees(subject):
            outcome = self._tell(event).outcome
        if isinstance(event, Refusal):
            return self.say("refusal", reason=outcome or self.say("refusal-veiled"), rule=event.rule)
        return outcome or Markup()

    def mistake(self, mistake: Mistake) -> Markup:
        values = dict(mistake.values)
        if self.say.language == "ja":
            # Where the rules name a figure or an option by its key, the reader knows it by its term.
            values |= {name: Word(key) for name in ("key", "option") if type(key := values.get(name)) is str}
        shown = self._shown(values, values)
        return self.say(f"mistake-{mistake.code}", **{name: Markup(text) for name, text in shown.items()})

    def name(self, who: Combatant) -> Markup:
        assert self._sight
        if not (who.hidden or who.alias):
            return escape(who.name)
        return escape(self._sight.name(who)) if self._sees(who) else self.say("someone")

    def names(self, listed: Iterable[Combatant]) -> Markup:
        """A short list of those who are in sight."""
        sight = self._sight
        assert sight
        seen = [who for who in listed if self._sees(who)]
        everyone = []
        if len(seen) == 1:
            return self.name(seen[0])
        if any(map(is_part, seen)):
            # Whether those are all of a monster's parts depends on which are seen.
            self.withheld = True
            everyone = [ShownName(sight.name(who), who.body) for who in sight.roster()]
        return short_list(self.say, [ShownName(sight.name(who), who.body) for who in seen], everyone)

    def _lines(self, paragraph: list[Event]) -> list[str]:
        """The outcomes, and then in small print a line of asides and a line for each roll."""
        outcomes: list[str] = []
        asides: list[str] = []
        workings: list[str] = []
        last, is_action = None, any(map(_OPENS, paragraph))
        for event in paragraph:
            told = self._told_whole.get(id(event)) or self._tell(event)
            about, wordings = told.about, told.wordings
            if is_action and (event.leads or wordings.aside):
                if aside := _worded(wordings.aside, told.shown) or told.outcome:
                    asides.append(aside)
                continue
            if wordings.then and about and about == last and (then := _worded(wordings.then, told.shown)) is not None:
                outcomes[-1] += then if then[:1] in "（" or outcomes[-1][-1] in "！。）" else f" {then}"
            elif told.outcome:
                outcomes.append(told.outcome)
                last = None if event.opens or event.stands_alone else about
            if told.working:
                workings += told.working.split("\n")
        return [*outcomes, *map("-# ".__add__, filter(None, [" · ".join(asides), *workings]))]

    def _tell(self, event: Event) -> _Told:
        """Words the event from those of its values that the viewer may see."""
        earlier, sight, wordings = self.withheld, self._sight, _wordings(self.say, type(event))
        whole = asdict(event)
        values = sight.told(event, self.say.is_term) if sight else whole
        self.withheld = values != whole
        if self.withheld and not self.veiled:
            self.veiled = any(name not in values or values[name] != whole[name] for name in wordings.telling)
        shown, about = self._shown(values, wordings.fields), None
        if isinstance(who := whole.get("who"), Combatant):
            about = who.id
            if event.bodily and sight:
                shown["who"] = escape(creature_name(sight, who))
        outcome = _worded(wordings.outcome, shown) if wordings.outcome else None
        working = _worded(wordings.working, shown) if wordings.working else None
        told = _Told(event, about, wordings, shown, outcome, working)
        if not self.withheld:
            self._told_whole[id(event)] = told
            self.withheld = earlier
        return told

    def _shown(self, values: Mapping[str, object], names: Iterable[str]) -> dict[str, str]:
        shown: dict[str, str] = {}
        writers = self.say.writers
        for name in filter(values.__contains__, names):
            value = values[name]
            if write := writers.get(type(value)):
                shown[name] = write(value)
            elif isinstance(value, Combatant):
                shown[name] = self.name(value) if value.hidden or value.alias else escape(value.name)
            elif isinstance(value, Working):
                shown[name], shown[f"{name}_total"] = self.say.working(value), str(value.total)
                shown[f"{name}_dice"] = "yes" if value.faces else _without_dice(value)
            elif isinstance(value, list) and value and isinstance(value[0], Combatant) and name not in _IN_FULL:
                shown[name] = self.names(value) or "none"
            else:
                shown[name] = self._show(value)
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
        if who.hidden or who.alias:
            self.withheld = True
        return self._sight is not None and self._sight.sees(who)

    def _power(self, roll: PowerRoll) -> Markup:
        turns = map(_power_turn, roll.turns)
        critical = roll.critical if roll.critical < 13 else None
        return self.say("power-turns", power=roll.power, critical=critical, turns=Markup(" ".join(turns)))


def _without_dice(working: Working) -> str:
    is_explained = len(working.modifiers) > 1 or any(name for name, _ in working.modifiers)
    return "no" if is_explained else "bare"


def _power_turn(turn: PowerTurn) -> str:
    shift = turn.roll - sum(turn.faces) if turn.faces else 0
    return f"[{','.join(map(str, turn.faces)) or turn.roll}]{f'{shift:+}' if shift else ''}→{turn.value}"


def _subject(event: Event) -> Combatant | None:
    who = getattr(event, "who", None)
    return who if isinstance(who, Combatant) else None


def _lasting(events: list[Event]) -> list[Event]:
    if not any(map(_PROVISIONAL, events)):
        return events
    kept, went_on = [], set()
    for event in reversed(events):
        body = who.body if event.opens and (who := _subject(event)) else None
        if not (event.provisional and body in went_on):
            kept.append(event)
        went_on.add(body)
    return kept[::-1]


def _gathered(events: list[Event]) -> list[Event]:
    if not any(map(_GATHERS, events)):
        return events
    gathered: list[Event] = []
    for event in events:
        if not event.gathers:
            gathered.append(event)
            continue
        last: Any = gathered[-1] if gathered and type(gathered[-1]) is type(event) else None
        if last and replace(event, who=last.who) == last and _owner(event) == _owner(last):
            last.who.append(_subject(event))
        else:
            gathered.append(replace(event, who=[_subject(event)]))
    return gathered


def _owner(event: Event) -> int | None:
    """Whose ability the event names. Two owners' are told apart, since one may be veiled."""
    name = getattr(event, "name", None)
    return name.owner if isinstance(name, AbilityName) else None


def _paragraphs(events: list[Event]) -> Iterator[list[Event]]:
    paragraph: list[Event] = []
    leader = None
    for event in events:
        if event.opens or event.leads:
            body = who.body if (who := _subject(event)) else None
            if paragraph and (leader is None or body != leader):
                yield paragraph
                paragraph = []
            leader = None if event.opens else body
        paragraph.append(event)
    yield paragraph
