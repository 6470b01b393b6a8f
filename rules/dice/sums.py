"""Typed sums, such as `2d6+3>=10` and `c(7*3/2)`."""

import re
from typing import NamedTuple

from msgspec import Struct

from rules.dice.arithmetic import (
    NUMBERS,
    WITH_DICE,
    Node,
    Pool,
    Terms,
    Throw,
    divided_then_added,
    read_bonus,
    read_sum,
    read_term,
    term_follows,
)
from rules.dice.results import Result, Target, read_target
from rules.dice.scanner import Scanner
from rules.dice.source import Dice

# ゆとチャ's marks: `2+4=` is arithmetic, and `//` divides all before it. Neither may be the start of a remark.
_EQUALS = re.compile(r"=(?=$| +[^-+(\d ?<>=])")
_HALVING = re.compile(r"//(?=[-+\d<>=≥≤ ]|$)")


class Automatic(NamedTuple):
    """A game's check, which is `dice` six-sided dice plus a number, and the rolls that decide it by themselves."""

    dice: int
    # None stands for a roll with no target, such as one side of a contest.
    comparisons: tuple[str | None, ...]
    successes: tuple[int, ...]
    failures: tuple[int, ...]
    # They are a success or a failure even where there is no target.
    decisive: bool = False


class SumResult(Result):
    form: "Sum"
    throws: list[Throw]


class Sum(Struct, frozen=True):
    root: Node
    target: Target | None
    # The arithmetic as it was typed, with `{}` for each throw.
    template: str
    automatic: Automatic | None = None

    def roll(self, dice: Dice) -> SumResult:
        throws: list[Throw] = []
        total = self.root if isinstance(self.root, int) else self.root.value(dice, throws)
        result = SumResult(self, throws, total=total, success=self.target and self.target.met(total))
        if self.automatic:
            result.critical = throws[0][0] in self.automatic.successes
            result.fumble = throws[0][0] in self.automatic.failures
            if (self.target or self.automatic.decisive) and (result.critical or result.fumble):
                result.success = result.critical
        return result

    def under(self, automatic: Automatic) -> "Sum":
        """With that game's automatic results, if this is its check."""
        if self.automatic:
            return self
        pool, _ = dice_and_bonus(self.root) or (None, 0)
        if pool == Pool(automatic.dice, 6) and (self.target and self.target.comparison) in automatic.comparisons:
            return Sum(self.root, self.target, self.template, automatic)
        return self


def dice_and_bonus(node: Node) -> tuple[Pool, int] | None:
    """Its parts, if it is no more than one pool of dice plus a number."""
    match node:
        case int():
            return Pool(0, 6), node
        case Pool(keep=None, order=None):
            return node, 0
        case Terms(signed=[(1, Pool(keep=None, order=None) as pool)]):
            return pool, node.constant
    return None


def read_dice_sum(scanner: Scanner) -> Sum:
    start = scanner.at
    root = read_sum(scanner, WITH_DICE)
    template = _template(scanner, start)
    if isinstance(root, int):
        if not scanner.take(_EQUALS):
            raise scanner.mistake("no-dice")
        return Sum(root, None, template)
    if scanner.at == len(scanner.text):
        return Sum(root, None, template)
    if halving := scanner.take(_HALVING):
        divisor = read_term(scanner) if term_follows(scanner) else 2
        if not divisor:
            raise scanner.mistake("zero-divisor", halving.start())
        bonus = read_bonus(scanner, NUMBERS) or 0
        root = divided_then_added(root, divisor, bonus)
        template = f"({template})/{divisor}U{bonus:+}".removesuffix("+0")
    return Sum(root, read_target(scanner), template)


def read_calculation(scanner: Scanner) -> Sum:
    start = scanner.at
    root = read_sum(scanner, NUMBERS)
    template = _template(scanner, start)
    return Sum(root, read_target(scanner), template)


def _template(scanner: Scanner, start: int) -> str:
    between = []
    for first, last in scanner.spans:
        between.append(scanner.text[start:first])
        start = last
    between.append(scanner.text[start : scanner.at])
    return "{}".join(between).replace(" ", "").replace("*", "×").upper()
