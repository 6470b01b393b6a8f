"""Putting an ability together from its words. A word that finds no place in it is handed back."""

from collections.abc import Iterable
from typing import Any, get_args

from msgspec.structs import replace

from rules.abilities import model
from rules.abilities.costs import Cost
from rules.abilities.model import Ability, AnyOperation, Bonus, Passive, Scope, Timing, Trigger, Use
from rules.abilities.targets import Targets
from rules.swordworld.abilities.elements import with_element, with_one_element
from rules.swordworld.notation.nesting import (
    AMOUNT,
    BLOW,
    CHECK,
    DURATION,
    LASTING,
    OF_A_TRIGGER,
    TARGETS,
    by_duration,
    nest,
)
from rules.swordworld.notation.scanning import Word, word_of
from rules.swordworld.notation.terms import kind_of_class

_COSTS = frozenset({"mp", "hp", "cards", "counters", "chosen", "needs", "limit", "roll_under", "casting_time"})
_MANY = frozenset(
    {
        "timing",
        "cards",
        "counters",
        "needs",
        "weapons",
        "kinds",
        "except_kinds",
        "lost_with",
        "note",
        "standing",
        "risks",
    }
)
_WHILE = ("hp_percent", "hp_points", "while_condition")
_DESCRIBING = frozenset(
    {"kind", "usual_kind", "class_", "level", "element", "herb", "slot", "contested", "marked_optional", *_WHILE}
)
_OF_THE_WHOLE = _MANY | _COSTS | TARGETS | _DESCRIBING
_BY_KIND = frozenset({"kinds", "except_kinds"})
_AROUND = frozenset({"radius", "most", "group_of", "spares"})
_ELEMENTAL = AMOUNT | LASTING | {"group", "choice", "branch"}
_NO_OPERATIONS = _OF_THE_WHOLE | {"unknown", "doubtful"}
_ONLY_OF_A_USE = _COSTS | TARGETS - {"aimed"} | {"risks"}
_OF_AN_EFFECT = LASTING | DURATION
_TIMINGS = get_args(Timing)
_HELD = frozenset({"bonus", "trait", "trigger"})
_OF_X = frozenset({"chosen", "per_point", "power_per_point"})
_MINOR_ARTS = ("enhancer", "war_leader")


def usual_timing(class_: str | None) -> tuple[Timing, ...]:
    return ("minor",) if class_ in _MINOR_ARTS else ("main",)


def build(name: str, words: Iterable[Word]) -> tuple[Ability, list[str]]:
    """Returns the ability, and the words that were not used."""
    builder, words = _Builder(), list(words)
    ability = builder.ability(name, nest(_with_x_paid_for(words)))
    # Whether it is declared is known only now, since a feat's risk says so as well as a mark.
    if ability.use and ability.use.cost.chosen and "declared" in ability.use.timing:
        builder = _Builder()
        ability = builder.ability(name, nest(_without_x(words)))
    return with_one_element(ability), builder.unused


def _with_x_paid_for(words: list[Word]) -> list[Word]:
    """X means nothing without a cost to choose, and HP is either stated or chosen."""
    chosen = next((word.get("chosen") for word in words if word.get("chosen")), None)
    return words if chosen and not (chosen.of == "hp" and _all(words, "hp")) else _without_x(words)


def _without_x(words: list[Word]) -> list[Word]:
    return [word_of(word.text, unknown=True) if _has_x(word) else word for word in words]


def _has_x(word: Word) -> bool:
    return word.says(_OF_X) or bool((bonus := word.get("bonus")) and bonus.per_point)


def _unique(things: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(things))


def _all(words: Iterable[Word], about: str) -> list[Any]:
    return [value for word in words for key, value in word.facts if key == about]


def _with_own_elements(words: list[Word]) -> list[Word]:
    """Where there are several elements, each is that of the damage or the effect beside it."""
    if len({word.get("element") for word in words} - {None}) < 2 or not any(word.says(AMOUNT) for word in words):
        return words
    return [
        Word(word.text, [("own_element" if about == "element" else about, value) for about, value in word.facts])
        for word in words
    ]


def _reach_in(words: list[Word]) -> tuple[Targets | None, list[Word]]:
    """Whom those words make a trigger reach, and the other words."""
    is_around = any(
        word.get("radius") or word.get("group_of") not in (None, "body", "parts", "random") for word in words
    )
    among = _BY_KIND | _AROUND if is_around else _BY_KIND
    if not any(word.says(among) for word in words):
        return None, words
    said = {about: values for about in among if (values := _unique(_all(words, about)))}
    if any(len(values) > 1 for about, values in said.items() if about in _AROUND):
        return None, words
    reach: dict[str, Any] = {
        about.removesuffix("_of"): values if about in _BY_KIND else values[0] for about, values in said.items()
    }
    return Targets(**reach), [rest for word in words if (rest := word.without(among)).facts]


class _Builder:
    def __init__(self) -> None:
        self.unused: list[str] = []
        self.whole: dict[str, Any] = {about: [] for about in _MANY}
        # The words that only a use can hold.
        self.of_a_use: list[Word] = []

    def ability(self, name: str, words: list[Word]) -> Ability:
        words, whole = self._without_the_wholes(_with_own_elements(words)), self.whole
        kind = whole.get("kind") or kind_of_class(whole.get("class_")) or whole.get("usual_kind", "special")
        standing = [word for group in whole["standing"] for word in self._without_the_wholes(group)]
        timing = self._timing(kind, words)
        use = self._use(timing, words) if timing else None
        passive = self._passive(standing if use else standing + words, alone=not use)
        return Ability(
            name,
            kind,
            whole.get("class_"),
            whole.get("level"),
            whole.get("element"),
            use,
            passive,
            _unique(whole["lost_with"]),
            " ".join(whole["note"]),
            whole.get("herb", False),
            model.While(*map(whole.get, _WHILE)) if any(about in whole for about in _WHILE) else None,
            whole.get("slot"),
        )

    def _leave(self, words: Iterable[Word]) -> None:
        for word in words:
            self.unused.append(word.text)
            if (triggered := word.get("trigger")) and not triggered.bracketed:
                self._leave(triggered.words)

    def _without_the_wholes(self, words: list[Word]) -> list[Word]:
        """Takes in what is said of the whole ability, and returns the other words."""
        rest = []
        for word in words:
            if word.get("unknown") or word.get("doubtful"):
                self.unused.append(word.text)
            if (own := word.without(_NO_OPERATIONS)).facts:
                rest.append(own)
            if word.says(_OF_THE_WHOLE):
                self._take(word)
        return rest

    def _take(self, word: Word) -> None:
        if word.says(_ONLY_OF_A_USE) and word.get("shape") != "self":
            self.of_a_use.append(word)
        for about, value in word.facts:
            if about in _MANY:
                self.whole[about].append(value)
            elif about in _OF_THE_WHOLE and self.whole.setdefault(about, value) != value:
                if {value, self.whole[about]} == {"self", "target"}:
                    self.whole[about] = "self"
                else:
                    self.unused.append(word.text)

    def _timing(self, kind: str, words: list[Word]) -> tuple[Timing, ...]:
        """Returns nothing for a passive."""
        said = self.whole["timing"]
        timing = tuple(one for one in _TIMINGS if one in said)
        if said or kind == "condition":
            return timing
        if self.whole["risks"] and kind == "feat":
            return ("declared",)
        held = any(word.says(_HELD) for word in words) and all(
            word.says(_HELD | CHECK | OF_A_TRIGGER) for word in words
        )
        if self.of_a_use or "shape" in self.whole or (words and not (held and kind in ("feat", "special"))):
            return usual_timing(self.whole.get("class_"))
        return ()

    def _use(self, timing: tuple[Timing, ...], words: list[Word]) -> Use:
        whole, check = self.whole, self._single(words, CHECK)
        words = [word for word in words if not word.says(CHECK)]
        if "declared" in timing and any(not one.bracketed for one in _all(words, "trigger")):
            run, check = self._run(words, check=check), {}
        else:
            run = self._run(words)
        if whole.get("contested"):
            run = model.changed(run, lambda one: replace(one, contested=True) if isinstance(one, model.Remove) else one)
        risks = [word for group in whole["risks"] for word in self._without_the_wholes(group)]
        self._leave(word for word in risks if not word.get("bonus"))
        return Use(
            timing,
            Cost(
                whole.get("mp", 0),
                whole.get("hp"),
                _summed(whole["cards"]),
                _summed(whole["counters"]),
                whole.get("chosen"),
            ),
            self._targets(),
            run=run,
            risk=_unique(_all(risks, "bonus")),
            limit=whole.get("limit"),
            weapons=_unique(whole["weapons"]),
            needs=_summed(whole["needs"]),
            roll_under=whole.get("roll_under"),
            casting_time=whole.get("casting_time", 1),
            **check,
        )

    def _targets(self) -> Targets:
        whole = self.whole
        shape, reach = whole.get("shape", "target"), whole.get("range")
        if whole.get("class_") == "enhancer" and not any(whole.get(about) not in (None, []) for about in TARGETS):
            shape = "self"
        # 射程:自身 with others as its targets is a sweep from where one stands.
        if shape == "self" and "most" in whole and not whole.get("radius"):
            shape, reach = "target", reach or 0
        return Targets(
            reach,
            shape,
            whole.get("radius", 0),
            whole.get("most"),
            whole.get("group_of"),
            _unique(whole["kinds"]),
            _unique(whole["except_kinds"]),
            whole.get("spares"),
        )

    def _passive(self, words: list[Word], *, alone: bool) -> Passive:
        """With a cost, a limit or a duration that a passive cannot hold, none of it is applied."""
        reach, of_a_use = None, self.of_a_use
        if alone and _all(words, "trigger") and not _all(words, "bonus"):
            reach, of_a_use = _reach_in(of_a_use)
        if alone and (of_a_use or any(word.says(DURATION - {"lasting"}) for word in words)):
            self._leave([*self.of_a_use, *words])
            return Passive()
        passive = self._held(words, self._single(words, CHECK), reach, optional="marked_optional" in self.whole)
        used = _HELD | {"lasting"} | (CHECK | OF_A_TRIGGER if passive.triggers else set())
        self._leave(word for word in words if not word.says(used))
        if alone and (weapons := _unique(self.whole["weapons"])):
            bonuses = (replace(one, scope=replace(one.scope or Scope(), weapons=weapons)) for one in passive.bonuses)
            return replace(passive, bonuses=tuple(bonuses))
        return passive

    def _single(self, words: list[Word], among: frozenset[str]) -> dict[str, Any]:
        """Returns the first value said of each. A word that contradicts it is left."""
        found: dict[str, Any] = {}
        for word in words:
            for about, value in word.facts:
                if about in among and found.setdefault(about, value) != value:
                    self.unused.append(word.text)
        return found

    def _held(
        self, words: list[Word], check: dict[str, Any], reach: Targets | None = None, *, optional: bool = False
    ) -> Passive:
        triggers = []
        for word in words:
            if not (one := word.get("trigger")):
                continue
            own_reach, inside = _reach_in(one.words)
            terms = [*words, *inside]
            if run := self._group([rest for word in inside if (rest := word.without(OF_A_TRIGGER)).facts]):
                asks, unless = optional or any(_all(terms, "optional")), _unique(_all(terms, "unless"))
                triggers.append(Trigger(one.on, _resisted(run, check), one.at_least, asks, unless, own_reach or reach))
            else:
                self.unused.append(word.text)
        bonuses: tuple[Bonus, ...] = _unique(_all(words, "bonus"))
        return Passive(bonuses, _unique(_all(words, "trait")), _unique(triggers))

    def _group(self, words: list[Word], duration: dict[str, Any] | None = None) -> tuple[AnyOperation, ...]:
        """An element in its brackets is that of its damage and effects."""
        words, element = _with_own_elements(words), None
        if any(word.says(_ELEMENTAL) and not word.get("heal") for word in words) and not _all(words, "heal"):
            element = next(iter(_all(words, "element")), None)
            words = [word.without(frozenset({"element"})) if word.get("element") == element else word for word in words]
        words = self._without_the_wholes(words)
        check = self._single(words, CHECK)
        run = self._run([word for word in words if not word.says(CHECK)], duration)
        run = with_element(run, element) if element else run
        if check and not run:
            self._leave(word for word in words if word.says(CHECK))
        return (model.Resist(run, **check),) if check and run else run

    def _run(
        self, words: list[Word], duration: dict[str, Any] | None = None, check: dict[str, Any] | None = None
    ) -> tuple[AnyOperation, ...]:
        """Returns the operations, each where its first word stands."""
        placed: list[tuple[int, Iterable[AnyOperation]]] = [*self._blows(words)]
        for start, stretch in by_duration(words):
            if not any(word.get("trigger") for word in stretch):
                self._leave(word for word in stretch if word.says(OF_A_TRIGGER))
            lasts = self._single(stretch, DURATION) or duration or {}
            choices = any(word.get("choice") or word.get("branch") for word in stretch)
            first = next((at for at, word in enumerate(stretch) if word.says(_OF_AN_EFFECT)), None)
            if first is not None and (not choices or any(word.says(LASTING) for word in stretch)):
                placed.append((start + first, self._effects(stretch, lasts, check or {})))
            for at, word in enumerate(stretch, start):
                if options := word.get("choice"):
                    placed.append((at, [model.Choose(tuple(self._group(option, lasts) for option in options))]))
                elif branch := word.get("branch"):
                    placed.append((at, self._branch(word, branch, words[:at], lasts)))
                elif (group := word.get("group")) is not None:
                    placed.append((at, self._group(group)))
                elif word.get("operation"):
                    placed.append((at, _all([word], "operation")))
        return tuple(one for _, operations in sorted(placed, key=lambda pair: pair[0]) for one in operations)

    def _branch(
        self, word: Word, branch: tuple[tuple[str, ...], bool, list[Word]], before: list[Word], lasts: dict[str, Any]
    ) -> list[AnyOperation]:
        """それ以外 is for the kinds that no branch before it names."""
        kinds, others, inside = branch
        kinds = kinds or _unique(kind for one in _all(before, "branch") if not one[1] for kind in one[0])
        if kinds and (run := self._group(inside, lasts)):
            return [model.ForKinds(kinds, run, others)]
        self.unused.append(word.text)
        return []

    def _effects(self, words: list[Word], lasts: dict[str, Any], check: dict[str, Any]) -> list[AnyOperation]:
        lasts = {about: value for about, value in lasts.items() if about != "lasting"}
        first, *others = _unique(_all(words, "condition")) or (None,)
        if elements := _all((word for word in words if word.says(LASTING)), "own_element"):
            lasts["element"] = elements[0]
        effect = model.Apply(self._held(words, check), first, **lasts)
        if effect == model.Apply() and not any(word.get("lasting") for word in words):
            return []
        return [effect, *(model.Apply(condition=other, **lasts) for other in others)]

    def _blows(self, words: list[Word]) -> list[tuple[int, list[AnyOperation]]]:
        """Damage and healing. 物理 or 回復 goes with the amount next to it, and an amount said twice counts once."""
        blows: list[tuple[int, dict[str, Any], list[Word]]] = []
        for at, word in enumerate(words):
            said = {about: value for about, value in word.facts if about in BLOW}
            if not said or (said.keys() == {"own_element"} and word.says(LASTING)):
                continue
            if len(said) < sum(about in BLOW for about, _ in word.facts):
                self.unused.append(word.text)
                continue
            if not blows or not _same_blow(blows[-1][1], said):
                blows.append((at, {}, []))
            blows[-1][1].update(said)
            blows[-1][2].append(word)
        self._leave(word for _, said, own in blows if not AMOUNT & said.keys() for word in own)
        return [(at, [_blow(said)]) for at, said, _ in blows if AMOUNT & said.keys()]


def _same_blow(one: dict[str, Any], other: dict[str, Any]) -> bool:
    if AMOUNT & one.keys() and AMOUNT & other.keys():
        alike = all(one.get(about) == other.get(about) for about in AMOUNT - {"plus"})
        if not alike or (one.get("heal") and not other.get("heal") and "harm" in other):
            return False
    return all(one.get(about, value) == value for about, value in other.items())


def _blow(said: dict[str, Any]) -> AnyOperation:
    amount = {about: said[about] for about in (*AMOUNT, "critical") if about in said}
    if ("power" in said or "by_roll" in said) and said.get("plus") == "magic_power":
        del amount["plus"]
    quantity, pool = model.Quantity(**amount), said.get("pool", "hp")
    if said.get("heal"):
        return model.Heal(quantity, pool)
    return model.Damage(quantity, said.get("harm", "magic"), pool, said.get("drains", False), said.get("own_element"))


def _resisted(run: tuple[AnyOperation, ...], check: dict[str, Any]) -> tuple[AnyOperation, ...]:
    if not check or check.get("resisted") in ("sure", "none"):
        return run
    return (model.Resist(run, **check),)


def _summed(counts: list[tuple[str, int]]) -> tuple[tuple[str, int], ...]:
    totals: dict[str, int] = {}
    for name, count in counts:
        totals[name] = totals.get(name, 0) + count
    return tuple(totals.items())
