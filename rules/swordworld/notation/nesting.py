"""Which words belong together: brackets, `|`, and what follows a trigger or リスク."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from rules.abilities.model import EACH_ROUND, Bonus
from rules.swordworld.notation.scanning import Word, word_of

MAX_DEPTH = 12
CHECK = frozenset({"check", "against", "resisted"})
AMOUNT = frozenset({"dice", "power", "flat", "plus", "per_point", "power_per_point", "by_roll"})
BLOW = AMOUNT | {"critical", "harm", "pool", "heal", "drains", "own_element"}
LASTING = frozenset({"bonus", "trait", "condition", "trigger"})
DURATION = frozenset({"rounds", "once", "on_weapon", "stacks", "lasting", "until_hurt", "until_touched", "escape"})
EFFECT = AMOUNT | LASTING | {"operation", "key", "group", "choice", "branch", "when", "standing", "risks"}
TARGETS = frozenset({"range", "shape", "radius", "most", "group_of", "kinds", "except_kinds", "spares", "aimed"})
# Said of the triggers beside them, or of the one whose brackets they are in.
OF_A_TRIGGER = frozenset({"optional", "unless"})
_BINDS = frozenset({"sign", "risk", "when"})


class Triggered(NamedTuple):
    """A trigger and its words. One without brackets takes the check that stands beside it."""

    on: str
    at_least: int
    words: list[Word]
    bracketed: bool = False


def nest(words: Iterable[Word]) -> list[Word]:
    return _inside(iter(words), 0)


def _inside(words: Iterator[Word], depth: int) -> list[Word]:
    found: list[Word] = []
    for word in words:
        sign = word.get("sign")
        if sign == ")" and depth:
            break
        if sign == "(" and depth < MAX_DEPTH:
            found.append(_bracketed(found, _inside(words, depth + 1)))
        elif sign in ("(", ")"):
            found.append(word_of(word.text, unknown=True))
        elif word.facts:
            found.append(word)
    if not any(word.says(_BINDS) for word in found):
        return found
    return _with_triggers(_with_risks(_with_choices(found)))


def _bracketed(before: list[Word], inner: list[Word]) -> Word:
    """Takes from `before` the word that the brackets belong to, if there is one."""
    text = f"({' '.join(word.text for word in inner)})"
    if not before or not before[-1].says(frozenset({"when", "risk", "always", "for_kinds"})):
        return word_of(text, group=inner)
    head = before.pop()
    if for_kinds := head.get("for_kinds"):
        return word_of(head.text + text, branch=(*for_kinds, inner))
    if when := head.get("when"):
        return word_of(head.text + text, trigger=Triggered(when[0], when[1], inner, bracketed=True))
    return Word(head.text + text, [("risks" if head.get("risk") else "standing", inner)])


def _with_choices(words: list[Word]) -> list[Word]:
    found: list[Word] = []
    at = 0
    while at < len(words):
        end = at + 1
        while end + 1 < len(words) and words[end].get("sign") and not words[end + 1].get("sign"):
            end += 2
        options = words[at:end:2]
        text = words[at].text if len(options) == 1 else "|".join(word.text for word in options)
        if len(options) == 1 and not options[0].get("sign"):
            found.append(options[0])
        elif all(option.says(EFFECT - {"when", "standing", "risks"}) for option in options):
            found.append(word_of(text, choice=[option.get("group") or [option] for option in options]))
        else:
            found.append(word_of(text, unknown=True))
        at = end
    return found


def _with_risks(words: list[Word]) -> list[Word]:
    """Gives リスク the modifier after it, and the penalties after that."""
    found: list[Word] = []
    risks: list[Word] | None = None
    for word in words:
        bonus = word.get("bonus")
        if word.get("risk"):
            risks = []
            found.append(word_of(word.text, risks=risks))
        elif risks is not None and bonus and (not risks or is_penalty(bonus)):
            risks.append(word)
        else:
            risks = None
            found.append(word)
    return found


def is_penalty(bonus: Bonus) -> bool:
    return (bonus.amount if isinstance(bonus.amount, int) else sum(bonus.amount)) < 0


def _with_triggers(words: list[Word]) -> list[Word]:
    """Gives a trigger without brackets the effects that follow it, or if none do, those that come before."""
    places = [at for at, word in enumerate(words) if word.get("when")]
    if not places:
        return words
    if len(places) == 1 and not any(word.says(EFFECT) for word in words[places[0] + 1 :]):
        words = [words[places[0]], *words[: places[0]], *words[places[0] + 1 :]]
    found: list[Word] = []
    outer = inner = found
    for word in words:
        if when := word.get("when"):
            triggered = Triggered(when[0], when[1], [])
            (outer if triggered.on in EACH_ROUND else found).append(word_of(word.text, trigger=triggered))
            inner = triggered.words
            outer = outer if triggered.on in EACH_ROUND else inner
        elif word.says(DURATION) and inner is not outer:
            outer.append(word)
        else:
            (inner if word.says(EFFECT - {"standing", "risks"} | BLOW | DURATION) else found).append(word)
    return found


def by_duration(words: list[Word]) -> list[tuple[int, list[Word]]]:
    """Splits the words where the number of rounds changes, whether each stands before its effect or after it."""
    places = [at for at, word in enumerate(words) if word.get("rounds") is not None]
    leads = bool(places) and not any(word.says(EFFECT - AMOUNT) for word in words[: places[0]])
    starts = [0] + [
        after if leads else before + 1
        for before, after in pairwise(places)
        if words[before].get("rounds") != words[after].get("rounds")
    ]
    return [(start, words[start:end]) for start, end in zip(starts, [*starts[1:], len(words)], strict=True)]
