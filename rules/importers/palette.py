"""Chat palettes: their lines, read as `/roll` reads them, and kept as saved rolls with their variables."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from rules.common.events import Mistake
from rules.common.names import MAX_NAME, fold
from rules.common.size_limits import MAX_TABLE
from rules.common.work_limit import checkpoint
from rules.dice.arithmetic import Pool
from rules.dice.notation import Roll
from rules.dice.sums import Sum, dice_and_bonus
from rules.dice.variables import expand, parse_with
from rules.importers.draft import MAX_CELL, MAX_LINES, Draft, arithmetic, lines_of, name_of, narrow

MAX_ROLLS = MAX_TABLE
_MAX_NAMED = 10

_VARIABLE = re.compile(r"//\s*([^=]+?)\s*=\s*(.*)")
# A word that was meant as an expression, whether or not it can be rolled.
_LIKE_DICE = re.compile(r"s?\(*(?:\d+d|d\d|h?k[\d({\[])|[-+\d]*\{|[-\d]+\+\d", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"【(.+?)】\s*(.*)")
_WEAPON_DAMAGE = re.compile(r"ダメージ(\[.])*")
_SPECIAL_CHECK = re.compile(r"(?:\[.])+([^/]+)/(?:生命|精神|回避).*")
_SPECIAL_DAMAGE = re.compile(r"[^/]*ダメージ(\(半減\))?")


class Line(NamedTuple):
    # In normal width, with `【命中力】剣` as `命中力/剣`.
    label: str
    # Without its label, and with its variables still in it.
    expression: str
    # None if it cannot be rolled.
    roll: Roll | None
    # What it is saved as.
    name: str


class Palette:
    """`fields` are those of the piece that it belongs to, over which its own variables win."""

    def __init__(self, text: object, fields: Mapping[str, str]) -> None:
        source = text if isinstance(text, str) else ""
        written = [line for raw in source.splitlines() if (line := raw.strip())]
        self.excess = written[MAX_LINES:]
        self.too_long = [line for line in written[:MAX_LINES] if len(line) > MAX_CELL]
        self.own: dict[str, str] = {}
        others = []
        for line in lines_of("\n".join(line for line in written[:MAX_LINES] if len(line) <= MAX_CELL)):
            plain = narrow(line).strip()
            if variable := _VARIABLE.fullmatch(plain):
                self.own[variable[1]] = variable[2]
            elif not plain.startswith(("#", "//")) and re.search(r"\w", plain):
                others.append(line.strip())
        self.values = {**fields, **self.own}
        self.lines: list[Line] = []
        # The lines that are no roll, such as a feat to declare or something to say.
        self.remarks: list[str] = []
        check = ""
        for line in others:
            checkpoint()
            if found := self._read(line):
                self.lines.append(_under(check, found))
                if "ダメージ" not in found.label and check_bonus(found.roll) is not None:
                    check = found.label
            else:
                self.remarks.append(line)

    def _read(self, line: str) -> Line | None:
        try:
            roll = parse_with(line, self.values)
        except Mistake:
            words = narrow(line).split()
            if not (dice := [word for word in words if _LIKE_DICE.match(word)]):
                return None
            return _line(" ".join(word for word in words if word not in dice), " ".join(dice), None)
        after = roll.label.removeprefix(roll.lead).strip()
        expression = line.removeprefix(roll.lead).removesuffix(after).lstrip(":：").strip()
        # A choice has no expression to tidy, and its items stay as they were written.
        return _line(narrow(roll.label), narrow(expression) if roll.expression else expression, roll)

    def expanded(self, text: str) -> str:
        """Empty if it never ends."""
        with suppress(Mistake):
            return expand(text, self.values) if "{" in text else text
        return ""

    def value(self, *names: str) -> str | None:
        return next((self.expanded(self.values[name]) for name in names if name in self.values), None)

    def bonus(self, line: Line) -> str:
        """What a check adds to its 2D, or the expression of what is no check."""
        added = check_bonus(line.roll)
        return line.expression if added is None else f"{added:+}"

    def labelled(self, pattern: str) -> Iterator[tuple[re.Match[str], Line]]:
        return ((label, line) for line in self.lines if (label := re.fullmatch(pattern, line.label)))

    def check(self, pattern: str) -> str | None:
        return next((self.bonus(line) for _, line in self.labelled(pattern)), None)


def _line(name: str, expression: str, roll: Roll | None) -> Line:
    bracketed = _IN_BRACKETS.fullmatch(name)
    return Line("/".join(filter(None, bracketed.groups())) if bracketed else name, expression, roll, name)


def _under(check: str, line: Line) -> Line:
    """ゆとチャ's style does not say whose damage a line is. It takes that from the check above, as BCDice's says it."""
    if check.startswith("命中力/") and _WEAPON_DAMAGE.fullmatch(line.name):
        return line._replace(name=f"ダメージ/{check.partition('/')[2]}")
    if (special := _SPECIAL_CHECK.fullmatch(check)) and _SPECIAL_DAMAGE.fullmatch(line.name):
        return line._replace(label=f"{line.label}/{special[1]}", name=f"{line.name}/{special[1]}")
    return line


def check_bonus(roll: Roll | None) -> int | None:
    """What a roll adds to 2D, if it is no more than that."""
    parts = dice_and_bonus(roll.form.root) if roll and isinstance(roll.form, Sum) else None
    return parts[1] if parts and parts[0] == Pool(2, 6) else None


def has_lost_its_lines(text: str) -> bool:
    """Whether it is several rolls on one line, as a palette is once it has been pasted into an option."""
    if "\n" in text:
        return False
    with suppress(Mistake):
        return any(map(_LIKE_DICE.match, narrow(parse_with(text, {}).label).split()))
    words = narrow(text).split()
    dice = sum(bool(_LIKE_DICE.match(word)) for word in words)
    return bool(dice) and dice + sum(word.startswith(("//", "###")) for word in words) > 1


def set_rolls(draft: Draft, palette: Palette) -> None:
    """Saves each roll under its label, and names every line that is not saved."""
    rolls: dict[str, tuple[str, str]] = {}
    unrolled, excess = [*palette.too_long], []
    for line in palette.lines:
        checkpoint()
        name = name_of(line.name) or name_of(line.expression)
        if not line.roll:
            unrolled.append(name)
        elif len(rolls) == MAX_ROLLS:
            excess.append(name)
        else:
            own, number = name, 1
            while rolls.setdefault(fold(own), (own, line.expression))[1] != line.expression:
                number += 1
                own = f"{name[: MAX_NAME - 4]} {number}"
    _name_lines(draft, "unrolled-lines", unrolled)
    _name_lines(draft, "palette-remarks", palette.remarks)
    _name_lines(draft, "palette-too-long", excess + palette.excess, rolls=MAX_ROLLS, lines=MAX_LINES)
    numbers = {name: value for name, value in palette.values.items() if arithmetic(value) is not None}
    draft.data |= {"rolls": dict(rolls.values()), "variables": numbers | palette.own if rolls else {}}


def _name_lines(draft: Draft, code: str, lines: list[str], /, **limits: int) -> None:
    if lines:
        labels = [line[:40] for line in lines[:_MAX_NAMED]]
        if len(lines) > _MAX_NAMED:
            labels.append(f"… +{len(lines) - _MAX_NAMED}")
        draft.note(code, labels=labels, **limits)
