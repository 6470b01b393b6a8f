"""Who may see what. Everything shown, and every name that is looked up, goes through here."""

import re
from collections.abc import Callable
from functools import cache
from types import NoneType
from typing import Annotated, Any, Generic, Literal, get_args, get_origin, get_type_hints

from msgspec.structs import asdict, replace

from rules.common.events import AbilityName, Disclosure, Event, Mistake, Refusal, Word, Working
from rules.common.names import choose, fold, split_list
from rules.common.work_limit import checkpoint
from rules.engine.sheet import MAX_COMBATANTS
from rules.engine.state import PRIVATE_NUMBERS, C, Combatant, FightState, S

VEILED = Word("???")
_UNHURT, _HURT, _BADLY_HURT, _NEAR_DEATH, _SPENT = map(Word, ("unhurt", "hurt", "badly_hurt", "near_death", "spent"))
# An enum's members are slow to look up.
_CAUSED, _VITAL, _DEALT, _TAKEN = Disclosure.CAUSED, Disclosure.VITAL, Disclosure.DEALT, Disclosure.TAKEN
# Names for the whole party.
EVERYONE = ("all", "全員")


def _may_hold_figures(kind: Any) -> bool:
    if get_origin(kind) is Literal:
        return False
    if inner := get_args(kind):
        return any(map(_may_hold_figures, inner))
    return not (isinstance(kind, type) and issubclass(kind, Combatant | str | bool | NoneType))


@cache
def disclosures(kind: type[Event]) -> dict[str, tuple[Disclosure | None, ...]]:
    """What each field would give away. None stands for figures whose owner is not stated."""
    hints = get_type_hints(kind, include_extras=True)
    # A refusal's figures are those of whoever tried the action.
    unstated = Disclosure.OWN if issubclass(kind, Refusal) else None
    found: dict[str, tuple[Disclosure | None, ...]] = {}
    for name in kind.__struct_fields__:
        if get_origin(hints[name]) is Annotated:
            found[name] = get_args(hints[name])[1:]
        else:
            found[name] = (unstated,) if _may_hold_figures(hints[name]) else ()
    return found


@cache
def _guards(kind: type[Event]) -> list[tuple[Disclosure | None, list[str]]]:
    """Each thing that an event would give away, with the fields that would."""
    fields: dict[Disclosure | None, list[str]] = {}
    for name, needs in disclosures(kind).items():
        for need in needs:
            if need is not Disclosure.PUBLIC:
                fields.setdefault(need, []).append(name)
    return list(fields.items())


# What can hold an `AbilityName`. Of someone in disguise, any text or refusal could name an ability too.
_MAY_NAME_ABILITIES = frozenset({AbilityName, Working, list})
_REFERENCE = re.compile(r"#(\d{1,9})")


def rough_state(who: Combatant) -> Word:
    if who.hp <= 0:
        return _SPENT
    if who.hp >= who.max_hp:
        return _UNHURT
    return _HURT if who.hp * 2 > who.max_hp else _BADLY_HURT if who.hp * 4 > who.max_hp else _NEAR_DEATH


class Sight(Generic[C]):
    """The combat as `viewer` may see it. With no viewer, as the whole channel may."""

    def __init__(self, state: FightState[C, S], viewer: str | None, foe_hp: str, foe_figures: str) -> None:
        self._state = state
        self.viewer = viewer
        # A name that it has looked up was of someone hidden or disguised.
        self.named_a_secret = False
        self._foe_hp = foe_hp
        self._foe_figures = foe_figures

    @property
    def is_gm(self) -> bool:
        return self.viewer == self._state.gm

    def controls(self, who: Combatant) -> bool:
        return self.viewer is not None and self.viewer in (self._state.gm, who.player)

    def sees(self, who: Combatant) -> bool:
        return not who.hidden or self.controls(who)

    def sees_vitals(self, who: Combatant) -> bool:
        if who.side == "party" or self._foe_hp == "exact":
            return True
        return (self._foe_hp == "known" and who.known) or self.controls(who)

    def sees_figures(self, who: Combatant) -> bool:
        return who.side == "party" or who.known or self._foe_figures == "open" or self.controls(who)

    def sees_abilities(self, who: Combatant) -> bool:
        return not (who.alias or who.hidden) or self.controls(who)

    def word(self, word: str) -> Word:
        """An ability's name is veiled for as long as its owner is disguised."""
        return VEILED if isinstance(word, AbilityName) and self._is_veiled(word) else Word(word)

    def _is_veiled(self, name: AbilityName) -> bool:
        for who in self._state.combatants:
            if who.body == name.owner:
                return not self.sees_abilities(who)
        return not self.is_gm

    def told(self, event: Event, is_term: Callable[[str], bool]) -> dict[str, object]:
        """The fields of an event that the viewer may be told, with abilities' names veiled where they must be."""
        told, kind = asdict(event), type(event)
        if self.viewer == self._state.gm:
            return told
        subject = who if isinstance(who := told.get("who"), Combatant) else None
        by = getattr(event, "by", None)
        for need, names in _guards(kind):
            if not self._may_learn(need, subject, by):
                for name in names:
                    told.pop(name, None)
        if subject and (subject.alias or subject.hidden) and not self.sees_abilities(subject):
            needs = disclosures(kind)
            return {name: self._veil(one, Disclosure.PUBLIC not in needs[name], is_term) for name, one in told.items()}
        for name, value in told.items():
            if type(value) in _MAY_NAME_ABILITIES:
                told[name] = self._veil(value, False, is_term)
        return told

    def _may_learn(self, disclosure: Disclosure | None, who: Combatant | None, by: Combatant | None) -> bool:
        if disclosure is None:
            return all(map(self.sees_figures, self.roster()))
        if disclosure is _CAUSED:
            return by is None or self.sees_figures(by)
        if who is None:
            return True
        if disclosure is _VITAL:
            return self.sees_vitals(who)
        if self.sees_figures(who):
            return True
        return (disclosure is _TAKEN and self.sees_vitals(who)) or (disclosure is _DEALT and not self.sees_vitals(who))

    def _veil(self, value: object, disguised: bool, is_term: Callable[[str], bool]) -> object:
        if isinstance(value, Working):
            for name, _ in value.modifiers:
                if isinstance(name, AbilityName) and self._is_veiled(name):
                    return replace(value, modifiers=tuple((self.word(one), by) for one, by in value.modifiers))
        elif isinstance(value, AbilityName):
            return VEILED if self._is_veiled(value) else value
        elif isinstance(value, list):
            return [self._veil(item, disguised, is_term) for item in value]
        elif disguised and isinstance(value, str | Refusal) and not (isinstance(value, Word) and is_term(value)):
            return VEILED
        return value

    def name(self, who: Combatant) -> str:
        return who.alias if who.alias and not self.controls(who) else who.name

    def groups(self, who: Combatant) -> list[str]:
        """The further names that it answers to. A disguised monster's parts go together under its alias."""
        body, is_part, _ = (who.alias or "").rpartition("/")
        return [*(who.groups if self.name(who) == who.name else ()), *([body] if is_part else ())]

    def roster(self) -> list[C]:
        return [who for who in self._state.combatants if not who.hidden or self.sees(who)]

    def party(self) -> list[C]:
        return [who for who in self.roster() if who.side == "party"]

    def find(self, text: str) -> list[C]:
        """Everyone in a list of names. A group's name is all its members, and `#7` is the one with that number."""
        if len(names := dict.fromkeys(split_list(text) or [text])) > MAX_COMBATANTS:
            raise Mistake("too-many-names", limit=MAX_COMBATANTS)
        found = {who.id: who for name in names for who in self._find_name(name)}
        self.named_a_secret |= any(who.hidden or who.alias for who in found.values())
        return list(found.values())

    def numbered(self, text: str) -> C | None:
        """Whom a reference such as `#7` means, if anyone in sight."""
        if not (reference := _REFERENCE.fullmatch(text)):
            return None
        number = int(reference[1])
        for who in self._state.combatants:
            if (who.number == number and self.sees(who)) or (who.id + PRIVATE_NUMBERS == number and self.is_gm):
                return who
        return None

    def find_body(self, text: str) -> C:
        """One creature, by its own name or that of any part."""
        found = self.find(text)
        if any(who.body != found[0].body for who in found):
            raise Mistake("ambiguous-name", text=text, names=found)
        return found[0]

    def _find_name(self, text: str) -> list[C]:
        checkpoint()
        if _REFERENCE.fullmatch(text):
            if meant := self.numbered(text):
                return [meant]
            raise Mistake("gone")
        roster, wanted = self.roster(), fold(text)
        for who in roster:
            if fold(self.name(who)) == wanted:
                return [who]
        if aliased := [who for who in roster if who.alias and fold(who.alias) == wanted]:
            return [min(aliased, key=lambda who: who.hidden)]
        if wanted in EVERYONE and (party := self.party()):
            return party
        named: dict[str, list[C]] = {}
        for who in roster:
            for group in self.groups(who):
                named.setdefault(group, []).append(who)
        return choose(text, named | {self.name(who): [who] for who in roster})
