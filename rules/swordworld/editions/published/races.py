"""O45: the racial abilities that the bot can apply, in the notation."""

from collections.abc import Mapping
from functools import cache

from rules.abilities.model import Ability
from rules.common.glossary import Glossary
from rules.swordworld.notation.reader import read_abilities
from rules.swordworld.sheet import derived
from rules.swordworld.sheet.schema import Sheet

RACES = Glossary({
    "elf": "エルフ", "dwarf": "ドワーフ", "lildraken": "リルドラケン", "nightmare": "ナイトメア", "lykant": "リカント",
    "grassrunner": "グラスランナー", "runefolk": "ルーンフォーク", "shadow": "シャドウ",
    "human": "人間 ヒューマン",
})  # fmt: skip
_WINGS = "技芸 ≫【風の翼】術者 1ラウンド 命中+1(近接) 回避+1(近接)"
_BODY = "○【鱗の皮膚】防護点+1 合計済み\n○【尻尾】武器(格闘 威力11 C値12)"
_FLAME = "技芸 ≫△【炎身】接触 炎無効"
_FORM = "技芸 ≫【異貌】術者 発声不要 鎧ペナルティ無視"
_NO_MANA = "マナ不干渉 MPなし"
_DISPEL = "技芸 ▶【マナ不干渉】接触 必中 1日1回 解除:魔法"
_CONVERT = "【HP変換】HPX 術者 必中 MP回復 X点"
# What harms a Nightmare besides silver, by the race that it was born to.
_BANES = {"human": "土", "elf": "水・氷", "dwarf": "炎", "lildraken": "風"}
# By race, and the adventurer level from which each text holds.
ByRace = Mapping[str, Mapping[int, str]]
SHARED: ByRace = {
    "dwarf": {
        1: "○【炎身】炎無効",
        6: f"{_FLAME} 常時(炎無効 仲間専用)",
        11: f"{_FLAME} 常時(炎無効 被ダメージ半減:純エネルギー 仲間専用)",
    },
    "lildraken": {1: f"{_BODY}\n{_WINGS} 1日6回", 11: f"{_BODY}\n{_WINGS} 1日12回"},
    "nightmare": {1: _FORM, 6: f"{_FORM} ダメージ+1", 11: f"{_FORM} ダメージ+1 命中+1 魔力+1"},
    "shadow": {1: "○【月光の守り】精神抵抗+4 合計済み", 11: "○【月光の守り】精神抵抗+6 合計済み"},
    "grassrunner": {
        1: f"○【マナ不干渉】{_NO_MANA}",
        6: f"{_DISPEL} 常時({_NO_MANA})",
    },
    "runefolk": {1: f"技芸 ▶{_CONVERT} 1日1回", 6: f"技芸 ≫△{_CONVERT} 1日1回", 11: f"技芸 ≫△{_CONVERT} 1日2回"},
}


@cache
def _read(text: str) -> list[Ability]:
    readings = read_abilities(text)
    assert not any(reading.unread for reading in readings), text
    return [reading.ability for reading in readings]


def abilities_of(by_race: ByRace, sheet: Sheet) -> list[Ability]:
    """Those of its race at its level. A Nightmare's origin follows in brackets."""
    name, _, origin = (sheet.race or "").replace("（", "(").partition("(")
    race = RACES.get(name)
    by_level = by_race.get(race or "", {})
    reached = [level for level in by_level if level <= max(1, derived.level(sheet))]
    found = _read(by_level[max(reached)]) if reached else []
    # A tail that is among the sheet's weapons has its figures there.
    found = [one for one in found if all(weapon.name != one.name for weapon in sheet.weapons)]
    return [*found, *_weakness(origin)] if race == "nightmare" else found


def _weakness(origin: str) -> list[Ability]:
    bane = _BANES.get(RACES.get(origin.rstrip(")）").removesuffix("生まれ")) or "")
    return _read(f"○【弱点】被ダメージ+2(銀、{bane})" if bane else "○【弱点】被ダメージ+2(銀)")


def fate_bonus(level: int) -> int:
    """What a human's 運命変転 adds."""
    return 2 if level >= 11 else 1 if level >= 6 else 0
