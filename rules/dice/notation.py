"""A whole typed roll: whether it is secret, how often it repeats, its form, and its label."""

import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rules.common.events import Mistake
from rules.dice.arithmetic import WITH_DICE, read_any_term, read_term
from rules.dice.forms.choice import read_choice, read_picks
from rules.dice.forms.damage import read_damage
from rules.dice.forms.pools import KIND, read_pools
from rules.dice.forms.swordworld import (
    DRUID_SPELLS,
    read_druid,
    read_druid_spell,
    read_emergency_casting,
    read_growth,
    read_open_check,
)
from rules.dice.limits import MAX_REPEATS
from rules.dice.results import Form, Result
from rules.dice.scanner import Scanner
from rules.dice.source import Dice
from rules.dice.sums import Automatic, Sum, read_calculation, read_dice_sum

# `x32d6` could be read two ways, so it needs its space. A bare count may not split `2 d6` or `2 b6`.
_PREFIX = re.compile(
    r"(s *)?(?:(?P<repeats>(?:repeat|rep|[x*])(?=\d+(?: |$|[^\dd]))|(?=\d+ +(?![dbru][\d( ]|d$)[\w(]))|(?<=s)|(?<= ))"
)
_SECRET = re.compile(r" *(s *)?")
_FORM = re.compile(
    rf"(?P<choice>choice)|k(?P<spell>{'|'.join(DRUID_SPELLS)})|(?P<scale>h|oh|db)?(?P<damage>k)"
    r"|(?P<open>2d6? *@(?= *[\d({]))|(?P<growth>gr)|(?P<druid>dru *\[)|(?P<emergency>bib *\[)"
    r"|(?P<calculation>c)|(?P<picks>(?=\d+\$))|(?P<pools>(?=\(|\d+(?:[bru]|t[yz])))"
)
_OPTIONS = r"(?:[kd][hl]|max|min|oh|db|h|gf|(?:r|ad|sf|tf|sz)-?\d|[\d@#$+-])+"
_LIKE_NOTATION = re.compile(rf" +(\d*d\d+\S*|k\d+\S*|{_OPTIONS})(?: |$)")

# A word that opens an expression. Its arithmetic has spaces only beside an operator.
_EXPRESSION = re.compile(
    r"(?<![^ :])(?<!\d[-+*/] )(?<!\d [-+*/] )(?:s ?)?(?:(?:repeat|rep|x)\d+ +)?s?"
    r"(?:[\d(](?:[-+*/()\d]| (?=[-+*/])|(?<=[-+*/]) )*+(?:d(?![a-z])|d[kd][hl]|[bru]\d|t[yz]\d|=(?: |$)|\$)"
    rf"|d\d|(?:h|oh|db)?k[\d({{\[]|k(?:{'|'.join(DRUID_SPELLS)})|gr\d*$|(?:dru|bib)\[|c\(|choice[\d\[( ]|\{{)"
)
_PREFIXES_BEFORE_LABEL = re.compile(r"(?:(?:s|s?(?:repeat|rep|x)\d+) +)*")
# What may be the start of a mistyped expression: only numbers, signs and notation's letters, or a closing operator.
_NO_LABEL = re.compile(r"(?:repeat|rep|[ -@sxkdh])*|.* [-+*/(] +|[-+].*")


class Roll(Struct, frozen=True):
    form: Form
    # Without its prefixes, in capitals. Empty for a choice.
    expression: str
    label: str = ""
    secret: bool = False
    repeats: int = 1
    # The label's first word, where only its space keeps it from being part of the expression.
    doubt: str = ""
    # As much of the label as stood before the expression.
    lead: str = ""
    # The values in it that no sheet gave, and that were taken at their usual figures.
    assumed: tuple[str, ...] = ()

    def roll(self, dice: Dice) -> list[Result]:
        if self.repeats == 1:
            return [self.form.roll(dice)]
        return [self.form.roll(dice) for _ in range(self.repeats)]

    def under(self, automatic: Automatic | None) -> "Roll":
        return replace(self, form=self.form.under(automatic)) if automatic and isinstance(self.form, Sum) else self


@lru_cache(maxsize=2048)
def parse(text: str, name: str = "") -> Roll:
    """Reads a roll whose label follows it, as in BCDice, or comes first, as in ゆとチャ. `name` labels a bare one."""
    try:
        return _read(Scanner(text), name)
    except Mistake:
        if not (roll := _read_label_first(Scanner(text))):
            raise
        return roll


def _read(scanner: Scanner, name: str) -> Roll:
    secret = read_prefixes(scanner)
    start = scanner.at
    kind = scanner.take(_FORM)
    if kind and kind.lastgroup in ("choice", "picks"):
        choice = read_choice(scanner) if kind["choice"] else read_picks(scanner)
        scanner.leave_out_marked_label()
        return Roll(choice, "", scanner.label() or name, secret, scanner.repeats)
    scanner.leave_out_marked_label()
    form = _read_form(scanner, kind, name) if kind else read_dice_sum(scanner)
    expression = scanner.text[start : scanner.at].replace(" ", "").upper()
    if kind and kind["spell"]:
        expression = expression.replace(kind["spell"], scanner.typed[kind.start("spell") : kind.end()])
    label = scanner.label()
    doubt = _LIKE_NOTATION.match(scanner.text, scanner.at) if label else None
    return Roll(form, expression, label or name, secret, scanner.repeats, doubt[1] if doubt else "")


def _read_label_first(scanner: Scanner) -> Roll | None:
    """Returns None unless some words are followed by an expression."""
    scanner.take(_PREFIXES_BEFORE_LABEL)
    first = _EXPRESSION.search(scanner.text, scanner.at)
    if not first or _NO_LABEL.fullmatch(scanner.text, scanner.at, first.start()):
        return None
    roll = _read_from(scanner, first.start())
    last_word = scanner.text.rfind(" ") + 1
    # In `銃 K98 2H 2d+5`, what looked like an expression is part of a name.
    if roll.label != roll.lead and last_word > first.start() and _EXPRESSION.match(scanner.text, last_word):
        return _read_from(scanner, last_word)
    return roll


def _read_from(scanner: Scanner, start: int) -> Roll:
    """Reads the expression at `start`, under the prefixes that the scanner has passed and the label between them."""
    lead = scanner.typed[scanner.at : start].rstrip().rstrip(":：`｀ ")
    roll = _read(Scanner(scanner.typed[: scanner.at] + scanner.typed[start:]), lead)
    return replace(roll, label=lead if roll.label == lead else f"{lead} {roll.label}", lead=lead)


def read_prefixes(scanner: Scanner) -> bool:
    """Sets the scanner's repeats, and says whether the roll is secret."""
    if not (prefix := scanner.take(_PREFIX)):
        return False
    if prefix["repeats"] is not None:
        scanner.repeats = read_term(scanner)
        if not 1 <= scanner.repeats <= MAX_REPEATS:
            raise scanner.mistake("bad-repeats", prefix.end(), limit=MAX_REPEATS)
    inner = scanner.take(_SECRET)
    return bool(prefix[1] or (inner and inner[1]))


def _read_form(scanner: Scanner, kind: re.Match[str], name: str) -> Form:
    match kind.lastgroup:
        case "damage":
            return read_damage(scanner, kind["scale"], name)
        case "open":
            return read_open_check(scanner)
        case "growth":
            return read_growth(scanner)
        case "druid":
            return read_druid(scanner)
        case "spell":
            return read_druid_spell(scanner, kind["spell"])
        case "emergency":
            return read_emergency_casting(scanner)
        case "calculation":
            return read_calculation(scanner)
    # Only what follows the first term tells `(1+2)b6` from `(1+2)d6`.
    count = read_any_term(scanner, WITH_DICE)
    if isinstance(count, int) and (letter := scanner.take(KIND)):
        return read_pools(scanner, count, letter[0], kind.start())
    scanner.at, scanner.dice, scanner.spans = kind.start(), 0, []
    return read_dice_sum(scanner)
