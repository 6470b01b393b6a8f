"""The game's terms as files and players spell them, in English and Japanese."""

from rules.common.glossary import Glossary

# In order, from behind the party to behind the foes (Z1).
ZONES = Glossary({
    "party_rear": "自軍後衛 自軍後衛エリア 味方後衛", "party_front": "自軍前衛 自軍前衛エリア 味方前衛",
    "front_line": "前線 前線エリア", "foe_front": "敵軍前衛 敵軍前衛エリア 敵前衛",
    "foe_rear": "敵軍後衛 敵軍後衛エリア 敵後衛",
})  # fmt: skip
DIRECTIONS = Glossary({
    "forward": "前進 前 前方", "back": "後退 後ろ 後方", "off_field": "flee off_the_field 逃亡 戦場の外",
})  # fmt: skip

ABILITIES = Glossary({
    "str": "strength 筋力", "dex": "dexterity 器用さ 器用度 器用", "speed": "素早さ すばやさ", "vit": "vitality 生命力",
    "int": "intelligence 知力",
})  # fmt: skip

# What an effect can change. `evasion` is all three defences; `action` is those, hit rolls and casting.
FIGURES = Glossary({
    "accuracy": "hit 命中 命中力", "evasion": "回避 回避力", "damage": "ダメージ",
    "armour": "armor defence defense 装甲 装甲値 防護点 防具", "casting": "発動 発動判定 行使",
    "move": "移動力 移動",
    "initiative": "イニシアチブ イニシアチブ値 先制値", "action": "all action_checks 判定 行動判定",
    **{key: " ".join(name for name, of in ABILITIES.spelt.items() if of == key) for key in ABILITIES.keys},
})  # fmt: skip

CONDITIONS = Glossary({
    "prone": "転倒 伏せ", "sitting": "座り", "kneeling": "膝立ち", "blind": "blinded 盲目",
    "asleep": "sleep sleeping 睡眠", "unconscious": "気絶", "dead": "死亡", "fled": "逃亡", "surrendered": "降伏",
})  # fmt: skip

KINDS = Glossary({
    "unarmed": "brawling 格闘 格闘武器 素手", "melee": "近接 近接武器", "polearm": "長柄 長柄武器",
    "hidden": "暗器 暗器術 隠す", "thrown": "投擲 投擲武器", "missile": "射撃 射撃武器", "natural": "生体武器",
})  # fmt: skip

_KEYS = Glossary({
    "name": "名前", "count": "数", "at": "位置 エリア", "abilities": "能力値", "load": "荷重 荷重値",
    "shield": "盾 シールド", "value": "シールド値", "tactics": "戦術 戦略", "weapons": "武器", "spells": "呪文 魔法",
    "conditions": "状態異常", "condition": "状態", "kind": "種別 分類", "critical": "クリティカル値 C値",
    "level": "レベル スキルレベル", "modifier": "修正 スキル修正", "off_hand": "逆手", "check": "判定値 発動値",
    "casting_time": "詠唱時間", "range": "射程", "max_targets": "対象数", "heal": "回復", "modifiers": "効果",
    "rounds": "時間 ラウンド", "indoors": "屋内", "small": "狭い 小フィールド", "alias": "別名", "max_hp": "最大HP",
    "player": "プレイヤー", "rolls": "ロール", "variables": "変数", "melee": "剣 斧", "polearm": "槍", "missile": "弓",
})  # fmt: skip
# Other spellings of a file's keys, and of the values that come from a fixed list.
KEYS = ZONES.spelt | KINDS.spelt | FIGURES.spelt | _KEYS.spelt | {"防御可": "defence"}
