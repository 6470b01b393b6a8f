"""The few spells and bullets that the house rules name, a geomancer's points, and the common remedies, in the notation.

The figures are Sword World 2.5's (B16, B21, B29), still to be confirmed against the 2.0 book.
"""

from functools import cache, lru_cache

from msgspec.structs import replace

from rules.abilities.model import Ability
from rules.common.names import fold_key
from rules.swordworld.notation.reader import read_abilities

_HOLY = "(対蛮族、対アンデッド)"
# By English name.
_WRITTEN = {
    "Energy Bolt": "真語魔法【エネルギー・ボルト】MP5 30m 射撃 純エネルギー 威力10",
    "Fireball": "真語魔法【ファイア・ボール】MP8 30m 射撃 半径3m 炎 威力20",
    "Blizzard": "真語魔法【ブリザード】MP10 30m 半径6m 水・氷 威力30",
    "Awaken": "神聖魔法【アウェイクン】MP5 10m 解除:気絶、睡眠",
    "Enchant Weapon": "操霊魔法【エンチャント・ウェポン】MP2 30m 任意 18ラウンド 武器 ダメージ+1",
    "Blunt Weapon": "真語魔法【ブラント・ウェポン】MP2 30m 消滅 18ラウンド 武器 ダメージ-4",
    "Fire Weapon": "操霊魔法【ファイア・ウェポン】MP4 30m 任意 炎 18ラウンド 武器 ダメージ+2",
    "Icicle Weapon": "操霊魔法【アイシクル・ウェポン】MP5 30m 任意 水・氷 18ラウンド 武器 ダメージ+3",
    "Sacred Weapon": f"神聖魔法【セイクリッド・ウェポン】MP3 30m 任意 18ラウンド 武器 ダメージ+2{_HOLY} 命中+1{_HOLY}",
    "Bless": "神聖魔法【ブレス】MP5 30m 18ラウンド 筋力+6",
    "Solid Bullet": "技芸 ≫【ソリッド・バレット】技能:マギテック MP1 術者 弾丸:威力20",
    "Critical Bullet": "技芸 ≫【クリティカル・バレット】技能:マギテック MP2 術者 弾丸:威力20/C値-1",
    "Target Sight": "技芸 ≫【ターゲットサイト】技能:マギテック MP2 すべて 1ラウンド 命中+1",
    "Gather Points": "相域 ≫【命脈点の獲得】術者 天+1|地+1|人+1 1ラウンドに1回",
    "Healing Potion": "アイテム【ヒーリングポーション】接触 必中 回復 威力20",
    "Lifegrass": "アイテム【救命草】薬草 接触 必中 回復 威力10",
    "Magic Herb": "アイテム【魔香草】薬草 接触 必中 MP回復 威力0",
}
_JAPANESE = {english: text.partition("【")[2].partition("】")[0] for english, text in _WRITTEN.items()}
# Either name, folded: that name as it is spelt, and the English one.
_NAMES = {fold_key(name): (name, english) for english, japanese in _JAPANESE.items() for name in (english, japanese)}


def built_in(name: str) -> Ability | None:
    """The one of that English or Japanese name, called by that name."""
    names = _NAMES.get(fold_key(name))
    return _read(*names) if names else None


@lru_cache(maxsize=4096)
def effect_key(name: str) -> str:
    """The same for both names of a built-in spell, so that it does not stack on itself."""
    key = fold_key(name)
    return _NAMES[key][1] if key in _NAMES else key


@cache
def _read(name: str, english: str) -> Ability:
    return replace(read_abilities(_WRITTEN[english])[0].ability, name=name)
