"""The game's terms as files and players spell them, in English and Japanese."""

from rules.common.glossary import Glossary
from rules.swordworld.sheet.classes import BY_KEY, having

CLASSES = Glossary({key: class_.name for key, class_ in BY_KEY.items()})
# What the books call those who have a class, which a sheet may use for the class itself.
CALLINGS = Glossary({
    "fighter": "戦士", "fencer": "軽戦士", "grappler": "拳闘士", "shooter": "射手", "sorcerer": "魔術師 真語魔法",
    "conjurer": "操霊術師 操霊魔法", "priest": "神官 神聖魔法", "fairy_tamer": "妖精使い 妖精魔法",
    "magitech": "魔動機師 魔動機術", "scout": "斥候 密偵", "ranger": "野伏", "sage": "学者 賢者", "enhancer": "練体士",
    "bard": "吟遊詩人", "alchemist": "錬金術師", "rider": "騎手", "demon_ruler": "召異術師 魔神使い",
    "war_leader": "軍師", "druid": "森羅導師", "geomancer": "天地使い", "battle_dancer": "舞闘士",
})  # fmt: skip
WARRIORS, ARMED, RIDERS = having("warrior"), having("armed"), having("rider")
CASTERS, SORCERERS, GUN_CASTERS = having("caster"), having("sorcerer"), having("gun_caster")
SHOT_EVADERS, POTION_CLASSES = having("warrior", "evades_shots"), having("potions")

CATEGORIES = Glossary({
    "sword": "ソード", "axe": "アックス", "spear": "スピア", "mace": "メイス", "staff": "スタッフ", "flail": "フレイル",
    "hammer": "warhammer ウォーハンマー ハンマー", "grapple": "格闘", "entangle": "絡み", "other": "その他",
    "thrown": "投擲", "bow": "ボウ", "crossbow": "クロスボウ", "gun": "ガン", "melee": "近接",
})  # fmt: skip
RANGED = frozenset({"thrown", "bow", "crossbow", "gun"})
EDGED = frozenset({"sword", "axe", "spear", "thrown", "bow", "crossbow"})

# What an effect can change. `action` is every check but resistance and death; `checks` is all of them.
FIGURES = Glossary({
    "accuracy": "hit 命中 命中力", "evasion": "回避 回避力", "damage": "ダメージ 打撃点 物理ダメージ 追加ダメージ",
    "magic_damage": "魔法ダメージ", "defence": "defense 防護点 防護",
    "magic_defence": "magic_defense magic_reduction 魔法軽減",
    "fortitude": "生命抵抗 生命抵抗力", "willpower": "精神抵抗 精神抵抗力", "resistance": "抵抗 抵抗力",
    "magic_power": "魔力", "casting": "行使 行使判定", "critical": "critical_value c値 クリティカル値",
    "action": "action_checks 行動判定",
    "checks": "all all_checks 判定 行為判定", "initiative": "先制値", "move": "移動力 移動",
    "dex": "dexterity 器用 器用度",
    "agi": "agility 敏捷 敏捷度", "str": "strength 筋力", "vit": "vitality 生命 生命力", "int": "intelligence 知力",
    "mnd": "spirit 精神 精神力",
    # Every check in `action` but evasion.
    "active_checks": "能動判定",
    # Evasion and both resistances.
    "reactive_checks": "受動判定",
    # The first roll on the power table, and every roll on it.
    "first_roll": "roll 出目 初回出目", "every_roll": "全出目 毎回出目",
    # With a scope of elements, a weakness or a resistance.
    "damage_taken": "被ダメージ 受けるダメージ", "loot": "戦利品 戦利品判定",
})  # fmt: skip

# Rules that go by their name. The comments say what a `Trait`'s subject and amount are, where it has them.
TRAITS = Glossary({
    # Subject: an element, a condition, "physical", "magic", or "mundane" for weapons that are not magical.
    "immune": "無効", "takes_half": "被ダメージ半減",
    # Subject: "edged", or none for every critical.
    "no_criticals": "クリティカル無効",
    # Whatever it resists with Willpower has no effect at all.
    "negates_resisted": "マナ不干渉",
    "flight": "飛行",
    # Subject: "melee" or "ranged". Amount: the evasion gained, or 0 for the table's setting.
    "obstacle": "攻撃障害", "untargetable": "攻撃不可",
    # Its attacks count as magical, or as of the element that is the subject.
    "magical": "魔法の武器 魔法武器化", "elemental": "属性付与",
    # Amount: how many in all, each turn.
    "attacks": "攻撃回数", "actions": "行動回数", "declarations": "宣言回数",
    "cannot_move": "移動不可", "cannot_act": "主動作不可 行動不能", "no_minor_actions": "補助動作不可",
    "cannot_cast": "魔法行使不可 行使不可", "cannot_declare": "宣言不可",
    # On an effect: its bearer must attack whoever caused it, unless too clever for that.
    "must_attack": "攻撃強制",
    # Amount: the least that a critical value can become.
    "critical_floor": "c値下限",
    "halves_defence": "halves_defense 防護点半減", "ignores_defence": "ignores_defense 防護点無視",
    "critical_ignores_defence": "critical_ignores_defense クリティカル時防護点無視",
    "ignores_no_criticals": "クリティカル無効無視",
    "merciful": "手加減", "adds_spell": "魔法併用",
    # A sheet's own totals hold the ability's bonuses already.
    "in_totals": "合計済み",
    # Amount: what is added to the roll after its dice are turned over.
    "change_fate": "運命変転",
    "fast_action": "ファストアクション", "cover": "かばう", "counter": "カウンター", "indomitable": "不屈",
    "ambidexterity": "両手利き", "twin_blades": "二刀流", "dual_strike": "双撃", "extra_attack": "追加攻撃",
    "throw_attack": "投げ攻撃", "improved_throw": "投げ強化", "shadow_run": "影走り", "blocking": "ブロッキング",
    "hawk_eye": "鷹の目", "precise_shot": "精密射撃", "guided_magic": "魔法誘導", "point_blank_shot": "零距離射撃",
    "magic_control": "魔法制御", "magic_convergence": "魔法収束", "expand_targets": "魔法拡大/数",
    "expand_range": "魔法拡大/距離", "expand_time": "魔法拡大/時間", "expand_area": "魔法拡大/範囲",
    "expand_certainty": "魔法拡大/確実化", "expand_all": "魔法拡大/すべて 魔法拡大すべて",
    "charge": "チャージ", "trample": "トランプル", "weak_point_insight": "弱点看破",
    # What a feat asks of whoever declares it. Subject: one of the classes that will do. Amount: its least level.
    "needs_class": "必要技能", "limited_move": "制限移動のみ", "no_full_move": "全力移動不可",
    "before_checks": "判定前のみ",
    # A feat that counts as no declaration, and feats that count as one between them.
    "free_declaration": "宣言数外", "shared_declaration": "同時宣言",
    # Where one attack hits several, the feat is for the first of them alone.
    "one_victim": "単体強化",
    # It is used on an ally, and each use ends the last.
    "for_companion": "仲間専用",
    # Amount: the attacks that Cover takes in a round.
    "covers": "かばう回数", "covers_several": "複数かばう",
    # Amount: how far a shot's accuracy must beat evasion for its damage to double.
    "doubles_shot": "射撃倍化",
    # Beside `must_attack`. Amount: what is added to the accuracy and casting of one who is too clever for that.
    "taunts_clever": "挑発修正",
    # Subject: a class, or none for every spell. Amount: the MP saved.
    "mp_discount": "MP軽減",
    "expand_power": "魔法拡大/威力確実化",
    # Amount: the highest power roll that is made again. The effect is spent by that.
    "rerolls_power": "威力振り直し",
    "silent_casting": "発声不要", "armoured_casting": "armored_casting 鎧ペナルティ無視", "no_mp": "MPなし",
    # On an effect: using it again ends it.
    "toggles": "再使用で解除",
    # On an effect that a touch ends: a friend's touch is a minor action.
    "light_sleep": "補助動作で起こせる",
    # Its orders need no touch. On a spell, the spell carries them as far as its range.
    "orders_afar": "遠隔命令",
    # Its attacks heal it by the damage that they apply.
    "life_steal": "吸血",
    # Subject: a class. Amount: the level of its spells, or 0 for its own level; and its magic power for them.
    "spells": "魔法習得", "magic_power": "魔力",
    # Subject: an element of the fairy magic that it has. With none, it has every element.
    "fairy_contract": "妖精契約",
    # Subject: a class, whose spells it has only by name and not by level.
    "named_spells_only": "指定魔法のみ",
    # Subject: the name of another ability or a feat, which it has too.
    "knows": "習得",
})  # fmt: skip

# The traits' subjects that are neither elements nor conditions.
SUBJECTS = Glossary({"melee": "近接", "ranged": "遠隔", "edged": "刃武器 刃", "mundane": "通常武器"})

CONDITIONS = Glossary({
    "prone": "転倒", "asleep": "sleep sleeping 睡眠", "unconscious": "気絶", "dead": "死亡", "flying": "flight 飛行",
    "mounted": "騎乗", "blind": "blinded 盲目", "entangled": "絡み", "poisoned": "poison 毒", "sitting": "座り",
    "kneeling": "膝立ち", "held": "拘束 捕獲", "paralysed": "paralyzed 麻痺", "silenced": "沈黙",
})  # fmt: skip

AREAS = Glossary({
    "party_rear": "party_rear_area 自軍後方 自軍後方エリア 味方後方 自軍後衛", "front": "front_line 前線 前線エリア",
    "foe_rear": "foe_rear_area 敵軍後方 敵軍後方エリア 敵後方 敵軍後衛",
})  # fmt: skip
DIRECTIONS = Glossary({"back": "後退 後ろ 下がる 後方", "forward": "前進 前 前方 進む"})

KINDS = Glossary({
    "familiar": "使い魔", "golem": "ゴーレム", "undead": "アンデッド", "mount": "騎獣",
    "construct": "魔法生物 魔動機", "barbarous": "蛮族", "structure": "構造物",
})  # fmt: skip

# Elements, and the other things that a weak point can be (B46).
ELEMENTS = Glossary({
    "fire": "炎 炎属性", "water": "ice water_and_ice 水・氷 水・氷属性 水 氷", "wind": "風 風属性",
    "earth": "土 土属性",
    "lightning": "雷 雷属性", "energy": "純エネルギー 純エネルギー属性", "poison": "毒 毒属性",
    "disease": "病気 病気属性", "psychic": "精神効果 精神効果属性", "curse": "呪い 呪い属性",
    "slash": "断空 断空属性", "impact": "衝撃 衝撃属性", "silver": "銀 銀製", "accuracy": "命中 命中力",
    "physical": "physical_damage 物理 物理ダメージ", "magic": "magic_damage 魔法 魔法ダメージ",
    "healing": "healing_damage 回復効果 回復効果ダメージ",
})  # fmt: skip

CHECKS = Glossary({
    "search": "探索", "listen": "聞き耳", "avoid_traps": "spot_traps 罠回避 罠感知",
    "disable": "disable_device 解除 罠解除 鍵開け",
    "track": "足跡追跡", "notice": "異常感知", "insight": "見識", "monster_knowledge": "魔物知識 まもちき lore",
    "fortitude": "生命抵抗 生命抵抗力", "willpower": "精神抵抗 精神抵抗力",
    "evasion": "回避 回避力", "accuracy": "命中 命中力", "casting": "行使", "danger_sense": "危険感知",
    "stealth": "隠密", "first_aid": "応急手当", "climb": "登攀", "death": "death_check 生死", "loot": "戦利品",
    "tumble": "受け身 受身", "acrobatics": "軽業", "follow": "尾行", "jump": "跳躍", "swim": "水泳", "muscle": "腕力",
    "escape": "脱出 引きはがし 引き剥がし",
    "conceal": "隠蔽", "set_trap": "罠設置", "pickpocket": "スリ", "disguise": "変装",
    "initiative": "先制 先制力 先制値",
    "cartography": "地図作製 地図作成", "weather": "weather_prediction 天候予測", "appraise": "宝物鑑定",
    "pathology": "病気知識",
    "herbology": "薬品学", "literature": "文献", "civilisation": "civilization civilisation_lore 文明鑑定",
    "detect_lies": "真偽",
    "dex": "dexterity 器用 器用度", "agi": "agility 敏捷 敏捷度", "str": "strength 筋力", "vit": "vitality 生命力",
    "int": "intelligence 知力", "mnd": "spirit 精神力",
})  # fmt: skip

# A sheet's totals for B53's packages, among its `checks`.
PACKAGES = Glossary({
    "scout_technique": "スカウト技巧", "scout_movement": "スカウト運動", "scout_observation": "スカウト観察",
    "ranger_technique": "レンジャー技巧", "ranger_movement": "レンジャー運動", "ranger_observation": "レンジャー観察",
    "sage_knowledge": "セージ知識", "bard_knowledge": "バード知識", "alchemist_knowledge": "アルケミスト知識",
})  # fmt: skip

_KEYS = Glossary({
    "name": "名前", "count": "数 個数", "at": "位置", "classes": "技能", "class": "使用技能", "abilities": "能力値",
    "level": "レベル", "feats": "特技 戦闘特技", "weapons": "武器", "spells": "魔法", "items": "アイテム",
    "skills": "補助動作", "parts": "部位", "conditions": "状態異常", "condition": "状態", "category": "カテゴリ",
    "hands": "用法", "power": "威力", "extra_damage": "追加ダメージ", "range": "射程", "rank": "ランク",
    "radius": "半径", "shape": "形状", "resist": "抵抗", "heal": "回復", "rounds": "時間 ラウンド", "element": "属性",
    "modifiers": "修正", "drawback": "代償", "declared": "宣言", "weapon_damage": "武器ダメージ",
    "mana": "魔晶石", "max_hp": "最大HP", "max_mp": "最大MP",
    "kind": "分類", "master": "主人", "core": "コア", "reputation": "fame 知名度",
    "weak_point_value": "weakness weakness_value 弱点値",
    "weak_point": "弱点", "loot": "戦利品", "shards": "剣のかけら", "armour": "armor 鎧", "hidden": "隠す",
    "magic_powers": "技能別魔力", "checks": "判定", "check": "基準値", "against": "抵抗判定", "special": "特殊能力",
    "magical": "魔法の武器",
    "versatile": "両用", "edged": "刃", "damage_bonus": "ダメージ修正", "accuracy_bonus": "命中修正",
    "heal_mp": "MP回復", "herb": "薬草", "harmless": "攻撃なし", "item": "品名", "low": "下限", "high": "上限",
    "defence_is_total": "防護点は合計", "max_targets": "対象数", "magazine": "装填数", "rolls": "ロール",
    "specials": "能力", "cards": "カード マテリアルカード", "race": "種族", "note": "メモ 備考",
    "experience": "経験点", "unknown": "不明", "cleared": "補完しない",
    "variables": "変数", "strength": "必筋", "metal": "金属鎧", "hard_leather": "ハードレザー", "soft": "非金属鎧",
    "half": "半減", "negate": "消滅", "shorten": "短縮", "sure": "必中", "none": "なし 任意", "target": "起点指定",
    "shot": "射撃", "pierce": "貫通", "breakthrough": "突破", "self": "術者", "1": "1H 1H両 1H投 1H拳 1H騎 片手",
    "2": "2H 両手", "sword": "剣", "axe": "斧", "spear": "槍", "mace": "棍", "staff": "杖", "hammer": "槌", "bow": "弓",
    "crossbow": "弩", "gun": "銃", "move": "移動速度", "player": "プレイヤー", "alias": "別名",
    "evasion_bonus": "回避修正", "reductions": "属性軽減", "in_totals": "合計済み", "two_handed": "両手時ダメージ",
    "critical_floor": "C値下限", "targets": "攻撃対象数", "needs_two_hands": "両手武器のみ", "needs_edge": "刃武器のみ",
    "adds_magic_power": "魔力を加える", "taunts": "挑発", "merciful": "手加減", "adds_spell": "魔法併用",
    "reach": "間合い", "on_hit": "命中時効果", "when": "発生条件", "automatic": "自動成功時", "hit": "命中時",
    "wound": "負傷時", "physical": "物理", "wakes": "起こす", "weapon_accuracy": "武器命中", "versus": "特効",
    "minor": "補助動作で使用", "commands": "命令を奪う", "boost": "判定上昇", "spell": "魔法扱い",
    "obstacle": "攻撃障害", "ranged_obstacle": "遠隔攻撃障害", "untargetable": "不可 攻撃不可",
    "shielded_by": "守る部位", "large": "大型", "clever": "知能が高い",
})  # fmt: skip
# Other spellings of a file's keys, and of the values that come from a fixed list.
KEYS = CLASSES.spelt | AREAS.spelt | CATEGORIES.spelt | FIGURES.spelt | _KEYS.spelt | {"hit": "accuracy"}
