"""The names of the feats that the bot applies, how a sheet's are matched to them, and which come unasked."""

import re
from collections.abc import Mapping
from functools import lru_cache

from rapidfuzz import fuzz, process

from rules.common.events import Mistake, Word
from rules.common.glossary import Glossary
from rules.common.names import fold_key
from rules.swordworld.sheet.schema import Sheet
from rules.swordworld.sheet.vocabulary import CATEGORIES

_OF_THE_BASE_GAME = {
    "power_attack": "全力攻撃", "power_attack_2": "", "power_attack_3": "", "lethal_strike": "必殺攻撃",
    "lethal_strike_2": "", "lethal_strike_3": "",
    "mana_strike": "魔力撃", "feint": "牽制攻撃", "feint_2": "",
    "taunt": "挑発攻撃", "multi_action": "マルチアクション", "sweep": "薙ぎ払い なぎ払い",
    "merciful_strike": "手加減攻撃",
    "evasive_action": "回避行動", "armour_mastery": "armor_mastery 防具習熟", "armour_mastery_2": "",
    "weapon_mastery": "武器習熟", "weapon_mastery_2": "", "fast_action": "ファストアクション",
    "cover": "かばう", "cover_2": "", "change_fate": "運命変転 剣の加護/運命変転",
    "ambidexterity": "両手利き", "twin_blades": "二刀流", "dual_strike": "双撃", "extra_attack": "追加攻撃",
    "throw_attack": "throw 投げ攻撃 投げ", "improved_throw": "投げ強化",
    "marionette": "マリオネット", "stone_master": "mana_stone_master 魔晶石の達人",
    "counter": "カウンター", "shadow_run": "影走り",
    "blocking": "ブロッキング", "hawk_eye": "鷹の目", "precise_shot": "精密射撃", "guided_magic": "魔法誘導",
    "targeting": "ターゲッティング", "point_blank_shot": "零距離射撃", "indomitable": "不屈",
    "magic_control": "魔法制御", "magic_convergence": "魔法収束",
    "expand_targets": "expand_count expand_number 魔法拡大/数 魔法拡大数",
    "expand_range": "expand_distance 魔法拡大/距離 魔法拡大距離",
    "expand_time": "expand_duration 魔法拡大/時間 魔法拡大時間",
    "expand_area": "魔法拡大/範囲 魔法拡大範囲", "expand_certainty": "魔法拡大/確実化 魔法拡大確実化",
    "expand_all": "魔法拡大/すべて 魔法拡大すべて 魔法拡大",
    "word_break": "ワードブレイク", "word_break_2": "",
    "charge": "チャージ", "trample": "トランプル", "weak_point_insight": "弱点看破",
    "treasure_hunt": "トレジャーハント", "sharp_eyes": "鋭い目",
}  # fmt: skip
# These are only names in an edition whose `feats.txt` does not have them.
_OF_SOME_EDITIONS = {
    "feint_3": "", "taunt_2": "", "sweep_2": "", "return_stroke": "斬り返し", "return_stroke_2": "",
    "decoy_attack": "囮攻撃", "decoy_attack_2": "", "armour_piercer": "armor_piercer 鎧貫き", "armour_piercer_2": "",
    "defence_stance": "defense_stance ディフェンススタンス", "violent_cast": "バイオレントキャスト",
    "violent_cast_2": "", "ever_changing": "変幻自在", "ever_changing_2": "", "battle_master": "バトルマスター",
    "rune_master": "ルーンマスター", "potion_master": "ポーションマスター",
    "snipe": "狙撃", "guardian": "ガーディアン", "guardian_2": "", "iron_wall": "鉄壁",
    "expand_power": "魔法拡大/威力確実化 魔法拡大威力確実化",
}  # fmt: skip
NAMES = Glossary(_OF_THE_BASE_GAME | _OF_SOME_EDITIONS)
BASE_KEYS = tuple(_OF_THE_BASE_GAME)

# By class: each feat, and the level that brings it.
ByClass = Mapping[str, Mapping[str, int]]
_AUTOMATIC: ByClass = {
    "scout": {"treasure_hunt": 5, "fast_action": 7, "shadow_run": 9},
    "grappler": {"extra_attack": 1, "throw_attack": 1, "counter": 7},
    "ranger": {"indomitable": 7},
    "sage": {"weak_point_insight": 7},
    "rider": {"charge": 1, "trample": 5},
}
_HUMANS = {fold_key(race) for race in ("human", "人間", "ヒューマン")}
_GRADES = {"": "", "1": "", "i": "", "a": "", "2": "_2", "ii": "_2", "s": "_2", "3": "_3", "iii": "_3"}


@lru_cache(maxsize=4096)
def feat_key(text: str) -> str | None:
    """The key of a feat that the bot applies: `《武器習熟S／ソード》` is `weapon_mastery_2/sword`."""
    text = re.sub("[:：]", "/", text)
    if key := NAMES.get(text):
        return key
    name, _, subject = fold_key(text).partition("/")
    if joined := re.fullmatch(r"(weaponmastery2?|武器習熟[as]?)(.{3,})", name):
        name, subject = joined.groups() if CATEGORIES.get(joined[2]) else (name, subject)
    for grade, suffix in _GRADES.items():
        stem = NAMES.get(name.removesuffix(grade)) if name.endswith(grade) else None
        if stem and (key := stem + suffix) in NAMES.keys:
            if stem.startswith("weapon_mastery"):
                return f"{key}/{category}" if (category := CATEGORIES.get(subject)) else None if subject else key
            return key if not subject or stem.startswith("armour_mastery") else None
    return None


def normalise_feat(text: str, *, strictly: bool = True) -> str:
    """A feat that the bot has no rule for stays as a label, unless it is nearly one that it has."""
    if key := feat_key(text):
        return key
    near = process.extractOne(text, BASE_KEYS, scorer=fuzz.ratio, processor=fold_key, score_cutoff=90)
    if near and strictly:
        raise Mistake("unknown-key", key=text, nearest=Word(near[0]))
    return text


def automatic_feats(sheet: Sheet, further: ByClass) -> list[str]:
    """Those that its classes and its race give, with an edition's `further` ones."""
    by_class = [
        name
        for class_, level in sheet.classes.items()
        for name, needed in {**_AUTOMATIC.get(class_, {}), **further.get(class_, {})}.items()
        if level >= needed
    ]
    return [*by_class, "change_fate"] if sheet.race and fold_key(sheet.race) in _HUMANS else by_class
