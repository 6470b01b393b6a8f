"""Sword World's smaller rolls: the check that rolls on (`2d6@10`), `gr3`, `dru[0,3,6]` and `bib[6]`."""

import re

from msgspec import Struct

from rules.common.events import Word
from rules.dice.arithmetic import (
    SWORD_WORLD,
    Pool,
    Terms,
    read_bonus,
    read_bracketed,
    read_number,
    read_term,
    term_follows,
)
from rules.dice.limits import MAX_REPEATS
from rules.dice.power import MIN_CRITICAL
from rules.dice.results import Result, Target, read_target
from rules.dice.scanner import Scanner, spelt
from rules.dice.source import Dice
from rules.dice.sums import Automatic, Sum

SUPER_SUCCESS = 41
ABILITIES = tuple(map(Word, ("dexterity", "agility", "strength", "vitality", "intelligence", "spirit")))
# ゆとチャ writes `kウルフバイト` where BCDice writes `dru[0,3,6]`.
DRUID_SPELLS = {
    spelt("ウルフバイト"): (0, 3, 6),
    spelt("ソーンバッシュ"): (4, 7, 13),
    spelt("コングスマッシュ"): (12, 15, 18),
    spelt("ボアラッシュ"): (13, 16, 19),
    spelt("マルサーヴラプレス"): (18, 21, 24),
    spelt("ルナアタック"): (18, 21, 36),
    spelt("ダブルストンプ"): (24, 27, 30),
}

_COMMA = re.compile(r" *[,、]")


class OpenCheckResult(Result):
    pairs: list[tuple[int, ...]]
    bonus: int
    super_success: bool = False


class OpenCheck(Struct, frozen=True):
    """超越判定. A first 1-1 or 6-6 settles it, whatever the total."""

    critical: int
    bonus: int
    target: Target | None

    def roll(self, dice: Dice) -> OpenCheckResult:
        pairs = [dice.roll(2, 6)]
        first = sum(pairs[0])
        while sum(pairs[-1]) >= self.critical:
            pairs.append(dice.roll(2, 6))
        total = sum(map(sum, pairs)) + self.bonus
        result = OpenCheckResult(pairs, self.bonus, total=total)
        if self.target:
            result.critical, result.fumble = first == 12, first == 2
            result.success = result.critical or (not result.fumble and self.target.met(total))
            result.super_success = result.success and len(pairs) > 1 and total >= SUPER_SUCCESS
        return result


def read_open_check(scanner: Scanner) -> OpenCheck:
    """Reads a check that rolls on, from just after the `@`."""
    start = scanner.at
    critical = read_term(scanner)
    if critical < MIN_CRITICAL:
        raise scanner.mistake("endless-critical", start)
    return OpenCheck(critical, read_bonus(scanner, SWORD_WORLD) or 0, read_target(scanner, SWORD_WORLD))


class GrowthResult(Result):
    pairs: list[tuple[int, ...]]


class Growth(Struct, frozen=True):
    times: int

    def roll(self, dice: Dice) -> GrowthResult:
        pairs = [dice.roll(2, 6) for _ in range(self.times)]
        return GrowthResult(pairs, picks=tuple(ABILITIES[face - 1] for pair in pairs for face in pair))


def read_growth(scanner: Scanner) -> Growth:
    start = scanner.at
    times = read_term(scanner) if term_follows(scanner) else 1
    if not 1 <= times <= MAX_REPEATS:
        raise scanner.mistake("bad-repeats", start, limit=MAX_REPEATS)
    scanner.count_dice(2 * times, start)
    return Growth(times)


class DruidResult(Result):
    faces: tuple[int, ...]
    value: int
    bonus: int


class Druid(Struct, frozen=True):
    """One value for a roll of 2-6, one for 7-9 and one for 10-12."""

    values: tuple[int, ...]
    bonus: int

    def value(self, roll: int) -> int:
        return self.values[(roll >= 7) + (roll >= 10)]

    def roll(self, dice: Dice) -> DruidResult:
        faces = dice.roll(2, 6)
        value = self.value(sum(faces))
        return DruidResult(faces, value, self.bonus, total=value + self.bonus)


def read_druid(scanner: Scanner) -> Druid:
    """Reads a druid's roll, from just after the `[`."""
    values = []
    for _ in range(2):
        values.append(read_number(scanner))
        if not scanner.take(_COMMA):
            raise scanner.mistake("unclosed", bracket=",")
    return Druid((*values, read_bracketed(scanner)), read_bonus(scanner, SWORD_WORLD) or 0)


def read_druid_spell(scanner: Scanner, name: str) -> Druid:
    """Reads a druid's roll, from just after the spell's name."""
    return Druid(DRUID_SPELLS[name], read_bonus(scanner, SWORD_WORLD) or 0)


def read_emergency_casting(scanner: Scanner) -> Sum:
    """Reads a bibliomancer's 応急行使, from just after the `[`. It is a check that also fails on the roll given."""
    failing = read_bracketed(scanner)
    bonus = read_bonus(scanner, SWORD_WORLD) or 0
    failures = tuple(roll for roll in range(2, 13) if roll in (2, failing))
    automatic = Automatic(2, (), () if failing == 12 else (12,), failures, decisive=True)
    template = f"{{}}{bonus:+}".removesuffix("+0")
    return Sum(Terms(((1, Pool(2, 6)),), bonus), read_target(scanner, SWORD_WORLD), template, automatic)
