"""A whole typed roll: whether it is secret, how often it repeats, its form, and its label."""

import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.arithmetic import WITH_DICE, read_any_term, read_term
from rules.dice.choice import read_choice
from rules.dice.damage import read_damage
from rules.dice.limits import MAX_REPEATS
from rules.dice.pools import KIND, read_pools
from rules.dice.results import Form, Result
from rules.dice.scanner import Scanner
from rules.dice.source import Dice
from rules.dice.sums import Automatic, Sum, read_calculation, read_dice_sum
from rules.dice.swordworld import read_druid, read_growth, read_open_check

# `x32d6` could be read two ways, so it needs its space.
_PREFIX = re.compile(r"(s *)?(?:(?:repeat|rep|[x*])(?=\d+(?: |$|[^\dd]))|(?<=s)|(?<= ))")
_SECRET = re.compile(r" *(s *)?")
_FORM = re.compile(
    r"(?P<choice>choice)|(?P<scale>h|oh|db)?(?P<damage>k)|(?P<open>2d6? *@(?= *[\d({]))|(?P<growth>gr)"
    r"|(?P<druid>dru *\[)|(?P<calculation>c)|(?P<pools>(?=\(|\d+(?:[bru]|t[yz])))"
)
_OPTIONS = r"(?:[kd][hl]|max|min|oh|db|h|gf|(?:r|ad|sf|tf|sz)-?\d|[\d@#$+-])+"
_LIKE_NOTATION = re.compile(rf" +(\d*d\d+\S*|k\d+\S*|{_OPTIONS})(?: |$)")


class Roll(Struct, frozen=True):
    form: Form
    # Without its prefixes, in capitals. Empty for a choice.
    expression: str
    label: str = ""
    secret: bool = False
    repeats: int = 1
    # The label's first word, where only its space keeps it from being part of the expression.
    doubt: str = ""

    def roll(self, dice: Dice) -> list[Result]:
        if self.repeats == 1:
            return [self.form.roll(dice)]
        return [self.form.roll(dice) for _ in range(self.repeats)]

    def under(self, automatic: Automatic | None) -> "Roll":
        return replace(self, form=self.form.under(automatic)) if automatic and isinstance(self.form, Sum) else self


@lru_cache(maxsize=2048)
def parse(text: str) -> Roll:
    scanner = Scanner(text)
    secret = read_prefixes(scanner)
    start = scanner.at
    kind = scanner.take(_FORM)
    if kind and kind.lastgroup == "choice":
        choice = read_choice(scanner)
        scanner.leave_out_marked_label()
        return Roll(choice, "", scanner.label(), secret, scanner.repeats)
    scanner.leave_out_marked_label()
    form = _read_form(scanner, kind) if kind else read_dice_sum(scanner)
    expression = scanner.text[start : scanner.at].replace(" ", "").upper()
    label = scanner.label()
    doubt = _LIKE_NOTATION.match(scanner.text, scanner.at) if label else None
    return Roll(form, expression, label, secret, scanner.repeats, doubt[1] if doubt else "")


def read_prefixes(scanner: Scanner) -> bool:
    """Sets the scanner's repeats, and says whether the roll is secret."""
    if not (prefix := scanner.take(_PREFIX)):
        return False
    if prefix[0] != prefix[1]:
        scanner.repeats = read_term(scanner)
        if not 1 <= scanner.repeats <= MAX_REPEATS:
            raise scanner.mistake("bad-repeats", prefix.end(), limit=MAX_REPEATS)
    inner = scanner.take(_SECRET)
    return bool(prefix[1] or (inner and inner[1]))


def _read_form(scanner: Scanner, kind: re.Match[str]) -> Form:
    match kind.lastgroup:
        case "damage":
            return read_damage(scanner, kind["scale"])
        case "open":
            return read_open_check(scanner)
        case "growth":
            return read_growth(scanner)
        case "druid":
            return read_druid(scanner)
        case "calculation":
            return read_calculation(scanner)
    # Only what follows the first term tells `(1+2)b6` from `(1+2)d6`.
    count = read_any_term(scanner, WITH_DICE)
    if isinstance(count, int) and (letter := scanner.take(KIND)):
        return read_pools(scanner, count, letter[0], kind.start())
    scanner.at, scanner.dice, scanner.spans = kind.start(), 0, []
    return read_dice_sum(scanner)
