"""`choice[a,b]`, `choice2(A-F)`, `choice a b c`, and ゆとチャ's `2$a,b`."""

import re

from msgspec import Struct

from rules.common.names import split_list
from rules.common.signs import plain_number
from rules.dice.arithmetic import read_term, term_follows
from rules.dice.limits import MAX_DIGITS, MAX_RANGE, MAX_REPEATS
from rules.dice.results import Result
from rules.dice.scanner import Scanner
from rules.dice.source import Dice

_OPENING = re.compile(r"[\[(]| +(?:\[(?=[^\]]*[,、]))?")
_PICKS = re.compile(r"\$[^ ]*")
_CLOSING = {"[": "]", "(": ")"}
_RANGE = re.compile(rf"([0-9]{{1,{MAX_DIGITS}}})[-~]([0-9]{{1,{MAX_DIGITS}}})|[a-z][-~][a-z]|[A-Z][-~][A-Z]")


class ChoiceResult(Result):
    items: tuple[str, ...]


class Choice(Struct, frozen=True):
    items: tuple[str, ...]
    takes: int

    def roll(self, dice: Dice) -> ChoiceResult:
        left = list(self.items)
        picks = tuple(left.pop(dice.roll(1, len(left))[0] - 1) for _ in range(self.takes))
        return ChoiceResult(self.items, picks=picks)


def read_choice(scanner: Scanner) -> Choice:
    """Reads a choice, from just after the word."""
    start = scanner.at
    takes = read_term(scanner) if term_follows(scanner) and scanner.text[start] != "(" else 1
    if not (opening := scanner.take(_OPENING)):
        raise scanner.mistake("unclosed", bracket="[")
    if bracket := opening[0].strip():
        end = _closing(scanner, bracket)
        listed, scanner.at = scanner.typed[scanner.at : end], end + 1
        parts = re.split("[,，]" if re.search("[,，]", listed) else "[、､]", listed)
    else:
        parts, scanner.at = scanner.typed[scanner.at :].split(), len(scanner.typed)
    items = [item for part in parts if (item := part.strip())]
    if len(items) < 2:
        items = _range(scanner, "".join(items), opening.end())
    if not 1 <= takes <= len(items):
        raise scanner.mistake("bad-takes", start, limit=len(items))
    scanner.count_dice(takes, start)
    return Choice(tuple(items), takes)


def read_picks(scanner: Scanner) -> Choice:
    """Reads `2$a,b`, which is `x2 choice[a,b]`."""
    start = scanner.at
    scanner.repeats *= read_term(scanner)
    if not 1 <= scanner.repeats <= MAX_REPEATS:
        raise scanner.mistake("bad-repeats", start, limit=MAX_REPEATS)
    listed = scanner.take(_PICKS)
    assert listed
    items = split_list(scanner.typed[listed.start() + 1 : listed.end()])
    if len(items) < 2:
        raise scanner.mistake("too-few-items", listed.start() + 1)
    return Choice(tuple(items), 1)


def _closing(scanner: Scanner, bracket: str) -> int:
    """Returns where the list closes. Items and the label may hold brackets too, paired or not."""
    text, depth, closings = scanner.text, 1, []
    for at in range(scanner.at, len(text)):
        depth += text[at] == bracket
        if text[at] == _CLOSING[bracket]:
            depth -= 1
            if depth <= 0 and text[at + 1 : at + 2] in " ":
                return at
            closings.append(at)
    if not closings:
        raise scanner.mistake("unclosed", len(text), bracket=_CLOSING[bracket])
    return closings[-1]


def _range(scanner: Scanner, item: str, at: int) -> list[str]:
    if not (ends := _RANGE.fullmatch(plain_number(item).replace("〜", "~"))):
        raise scanner.mistake("too-few-items", at)
    first, last = (int(ends[1]), int(ends[2])) if ends[1] else (ord(ends[0][0]), ord(ends[0][2]))
    if not 0 <= last - first < MAX_RANGE:
        raise scanner.mistake("bad-range", at, limit=MAX_RANGE)
    return [str(code) if ends[1] else chr(code) for code in range(first, last + 1)]
