"""A typed roll on the power table, such as `k20+5@9h`."""

import re
from typing import Any

from msgspec import Struct

from rules.common.names import fold
from rules.dice.arithmetic import SWORD_WORLD, divide_up, read_bonus, read_bracketed, read_signed, read_term
from rules.dice.power import MAX_POWER, NO_CRITICAL, Power, PowerRoll
from rules.dice.results import Result, Target, read_target
from rules.dice.scanner import Scanner
from rules.dice.source import Dice

# In halves.
_SCALES = {"h": 1, "oh": 3, "db": 4}
UNSCALED = 2

# ゆとチャ's words are options only where no label could be meant.
_OPTION = re.compile(
    r" *([\[@#](?= *[-+(\d{])|\$(?= *[-+(\d{~]))"
    r"|(oh|db|h|r|ad|gf|sf|tf|sz|(?:c値|必殺|出目)(?=[-+]?\d)|(?://2?|半減|首切)(?=[-+@#$<>=≥≤ ]|首切|半減|$))"
    r"|(?:@|(?P<open>\[))(?P<circled>[③-⑬])(?(open)])"
)
_SYNONYMS = {"c値": "@", "必殺": "#", "出目": "$", "半減": "//", "//2": "//"}
# What ゆとシート writes for a weapon whose critical value is blank.
_BLANK_CRITICAL = re.compile(r"\[(?:\+?0|\((?:\+?0)?\))?]")
_MEDICINE = re.compile("ポーション|薬草|救命草|救難草|魔香草|魔海草|potion")
_SIGNED_FOLLOWS = re.compile(r" *[-+]|\d|\([-+ (]*\d")
_FIRST_ROLL = re.compile(r" *(~)? *(?=([-+])?)")
_SIGNED_OPTIONS = {"@": "critical", "#": "shift", "r": "gain", "ad": "per_critical"}
# Options that cannot be given together.
_GROUPS = {"[": "@", "sf": "gf", "tf": "gf", "oh": "h", "db": "h", "//": "h", "首切": "r"}


class DamageResult(Result):
    form: "Damage"
    table: PowerRoll


class Damage(Struct, frozen=True):
    power: Power
    bonus: int
    per_critical: int
    halves: int
    # Added after scaling.
    after: int
    target: Target | None

    def finish(self, subtotal: int) -> int:
        """The total of a roll that is no fumble, from what its turns gave."""
        return divide_up((subtotal + self.bonus) * self.halves, UNSCALED) + self.after

    def roll(self, dice: Dice) -> DamageResult:
        table = self.power.roll(dice)
        criticals = len(table.turns) - 1
        total = 0 if table.fumble else self.finish(table.total + criticals * self.per_critical)
        success = self.target and not table.fumble and self.target.met(total)
        return DamageResult(self, table, total=total, success=success, critical=criticals > 0, fumble=table.fumble)


def read_damage(scanner: Scanner, scale: str | None, name: str) -> Damage:
    """Reads a power roll, from just after the `k`. `scale` is what stood before it, and `name` what it is called.

    Potions and herbs have no critical (B29), and ゆとチャ's palettes say so only in the label."""
    start = scanner.at
    power = read_term(scanner)
    if not 0 <= power <= MAX_POWER:
        raise scanner.mistake("bad-power", start, limit=MAX_POWER)
    options = _read_options(scanner, scale)
    bonus, per_critical, after = options.pop("bonus", 0), options.pop("per_critical", 0), options.pop("after", 0)
    halves = options.pop("halves", _SCALES[scale] if scale else UNSCALED)
    if (critical := options.pop("critical", None)) is None:
        label = name + scanner.typed[scanner.at :]
        critical = NO_CRITICAL if halves % 2 or (label and _MEDICINE.search(fold(label))) else 10
    row = Power(power, min(critical, NO_CRITICAL), **options)
    if row.endless:
        raise scanner.mistake("endless-critical", max(map(scanner.text[: scanner.at].rfind, "@[k")))
    scanner.count_dice(2, start)
    return Damage(row, bonus, per_critical, halves, after, read_target(scanner, SWORD_WORLD))


def _read_options(scanner: Scanner, scale: str | None) -> dict[str, Any]:
    options: dict[str, Any] = {}
    given = set()
    if "[" in scanner.text and scanner.take(_BLANK_CRITICAL):
        options["critical"], given = NO_CRITICAL, {"@"}
    while scanner.at < len(scanner.text):
        start = scanner.at
        if (bonus := read_bonus(scanner, SWORD_WORLD)) is not None:
            if "bonus" in options and "after" in options:
                raise scanner.mistake("before-or-after", start)
            options["bonus"] = options.get("bonus", 0) + bonus
        if not (option := scanner.take(_OPTION)):
            break
        name = "@" if option["circled"] else option[1] or _SYNONYMS.get(option[2], option[2])
        group = _GROUPS.get(name, name)
        if group in given or (scale and group == "h" and name != scale):
            raise scanner.mistake("repeated-option", option.start())
        given.add(group)
        options |= {"critical": int(fold(option["circled"]))} if option["circled"] else _read_option(scanner, name)
    return options


def _read_option(scanner: Scanner, name: str) -> dict[str, int]:
    if name in _SIGNED_OPTIONS:
        return {_SIGNED_OPTIONS[name]: read_signed(scanner)}
    if name in _SCALES:
        after = read_signed(scanner) if _SIGNED_FOLLOWS.match(scanner.text, scanner.at) else 0
        return {"halves": _SCALES[name], "after": after}
    match name:
        case "[":
            return {"critical": read_bracketed(scanner)}
        case "$":
            return _read_first_roll(scanner)
        case "//":
            return {"halves": _SCALES["h"], "after": read_bonus(scanner, SWORD_WORLD) or 0}
        case "首切":
            return {"gain": 5}
        case "gf":
            return {"doubled": True}
        case "sz":
            return {"zero_up_to": read_term(scanner)}
    return {"fixed" if name == "sf" else "first_fixed": min(max(read_term(scanner), 1), 6)}


def _read_first_roll(scanner: Scanner) -> dict[str, int]:
    marks = scanner.take(_FIRST_ROLL)
    assert marks
    number = read_signed(scanner)
    return {"low_first_shift" if marks[1] else "first_shift" if marks[2] or number < 0 else "first_set": number}
