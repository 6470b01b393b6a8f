"""The terms that only the notation uses, and the patterns that find any term in a text."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from rules.abilities.model import Kind, Timing
from rules.common.glossary import Glossary
from rules.common.signs import plain_signs
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.quoting import literal
from rules.swordworld.sheet.vocabulary import CATEGORIES, CLASSES, CONDITIONS, ELEMENTS, SUBJECTS


def _joined(*glossaries: Glossary, without: Iterable[str] = (), **more: str) -> Glossary:
    """Where two glossaries share a spelling, the first has it."""
    spelt: dict[str, str] = {}
    for glossary in (Glossary(more), *glossaries):
        spelt |= {name: key for name, key in glossary.spelt.items() if name not in spelt and key not in without}
    keys = dict.fromkeys(spelt.values())
    return Glossary({key: " ".join(name for name in spelt if spelt[name] == key) for key in keys})


_MAGIC = {
    "sorcerer": "真語魔法", "conjurer": "操霊魔法", "wizard": "深智魔法 ウィザード",
    "priest": "神聖魔法 特殊神聖魔法 基本神聖魔法", "fairy_tamer": "妖精魔法 基本妖精魔法 属性妖精魔法 特殊妖精魔法",
    "magitech": "魔動機術", "demon_ruler": "召異魔法", "grimoire": "秘奥魔法", "druid": "森羅魔法",
    "abyss_gazer": "奈落魔法",
}  # fmt: skip
_ARTS = {
    "enhancer": "練技", "alchemist": "賦術", "bard": "呪歌 終律", "rider": "騎芸", "war_leader": "鼓咆 陣率",
    "geomancer": "相域", "dark_hunter": "操気", "mystic": "占瞳", "physical_master": "魔装", "artisan": "呪印",
    "aristocracy": "貴格",
}  # fmt: skip
# A class, by its own name or by that of its spells or arts.
SCHOOLS = _joined(CLASSES, without=(), **_MAGIC, **_ARTS)
ABILITY_KINDS = Glossary({
    "spell": "魔法", "art": "技芸", "feat": "特技 戦闘特技 秘伝", "item": "アイテム 道具", "condition": "状態 状態異常",
    "special": "特殊能力",
})  # fmt: skip
# Without the other things that a weak point can be.
TRUE_ELEMENTS = _joined(
    ELEMENTS,
    without=("accuracy", "physical", "magic", "healing"),
    fire="炎 火 火炎",
    water="水・氷 冷気",
    lightning="雷 電撃",
    psychic="精神効果 精神効果(弱) 精神効果属性(弱) 精神属性",
)
DAMAGE_SORTS = _joined(TRUE_ELEMENTS, physical="物理", magic="魔法")
# What an immunity or a removal can name.
AFFLICTIONS = _joined(
    TRUE_ELEMENTS, SUBJECTS, CONDITIONS, physical="物理 物理ダメージ 物理攻撃", magic="魔法 魔法ダメージ",
    asleep="睡眠 眠り", poisoned="毒状態", flying="飛行状態", mundane="通常武器 通常の武器",
)  # fmt: skip
WEAPONS = _joined(
    CATEGORIES, without=("other",), melee="近接 近接攻撃 近接武器", ranged="遠隔 遠隔攻撃 射撃攻撃",
    two_handed="2H 両手 両手武器", edged="刃武器 刃", entangle="絡み武器",
)  # fmt: skip
# The user's figures that can be added to an amount.
ADDENDS = Glossary({
    "magic_power": "魔力 奏力", "level": "レベル 冒険者レベル 魔物レベル",
})  # fmt: skip
MOMENTS = Glossary({
    "hit": "命中時", "wound": "ダメージ時 適用ダメージ時", "double_six": "自動成功時 6ゾロ時", "miss": "失敗時",
    "struck": "被命中時", "wounded": "被ダメージ時", "turn_start": "手番開始時", "turn_end": "手番終了時",
    "round_end": "ラウンド終了時", "fall": "倒れた時",
})  # fmt: skip
OUTCOMES = Glossary({
    "half": "半減 halves", "negate": "消滅 negates", "shorten": "短縮 shortens", "sure": "必中",
    "none": "任意 なし willing",
})  # fmt: skip
SHAPES = Glossary({
    "target": "起点指定 at_target", "shot": "射撃", "pierce": "貫通 line", "breakthrough": "突破",
    "self": "術者 自身 自分 caster",
})  # fmt: skip
DAMAGE_KINDS = Glossary({"magic": "魔法", "physical": "物理 落下", "fixed": "確定 軽減不可能な 軽減できない 軽減不可"})
GROUPS = Glossary({
    "body": "1体全 whole_body", "parts": "1体X each_part", "random": "ランダム 無作為 at_random",
    "allies": "味方全員 味方全体 味方すべて", "everyone": "全員 全体",
    "own_melee": "乱戦エリア 乱戦エリア内 同じ乱戦エリア",
})  # fmt: skip
SPARED = {
    "self": ("自身以外", "except self"),
    "friends": ("敵のみ", "enemies only"),
    "enemies": ("味方のみ", "allies only"),
}
OPTIONAL_MARKS = ("▼", "[選]")
# The books' kinds of creature that have no rule of their own, and are kept as they are spelt.
OTHER_KINDS = ("動物", "植物", "幻獣", "妖精", "魔神", "人族")
NEED_A_SUBJECT = frozenset(
    {"immune", "takes_half", "elemental", "spells", "knows", "fairy_contract", "named_spells_only"}
)
_NAMES = Glossary({})

# The first of each is the one printed. A passive has no timing.
MARKS: dict[Timing | None, tuple[str, ...]] = {
    None: ("○", "◯", "〇", "⚪", "▽", "▼", "[常]", "[条]", "[選]"),
    "main": ("▶", "〆", "➤", "►", "▷", "＞", ">", "[主]"),
    "minor": ("≫", "☆", "»", ">>", "＞＞", "⏩", "[補]"),
    "preparation": ("△", "[準]"),
    "declared": ("🗨", "☑", "□", "☐", "🗩", "💬", "[宣]"),
}
TIMINGS = Glossary({
    "main": "主動作 主動作型 main_action", "minor": "補助動作 補助動作型 minor_action",
    "preparation": "戦闘準備 戦闘準備型", "declared": "宣言 宣言型 独自宣言型", "after_roll": "判定後",
})  # fmt: skip

_SIGNS = {"➆": "7", "➇": "8", "➈": "9", "➉": "10", "〜": "~", "\ufe0e": "", "\ufe0f": ""}
_SIGN = lazily(f"[{''.join(_SIGNS)}]")
_BRACKETED_CRITICAL = lazily(r"\((?<=[\d力].)((?:[Cc]値|クリティカル値?):?(?:\d\d?|なし))\)")
_KANA_THEN_MINUS = lazily(r"ー(?<=[ぁ-ゖジル].)(?=\d)")


@lru_cache(maxsize=1024)
def narrow(text: str) -> str:
    """Returns the text in normal width, with `-` for every minus and `威力20/C値9` for `威力20(C値9)`."""
    text = plain_signs(_SIGN.sub(lambda found: _SIGNS[found[0]], text))
    return _BRACKETED_CRITICAL.sub(lambda found: f"/{found[1]}", _KANA_THEN_MINUS.sub("-", text))


def lower(text: str) -> str:
    """Lowers only ASCII, so that places in the result are places in the text."""
    return text.encode(errors="surrogatepass").lower().decode(errors="surrogatepass")


def any_of(names: Iterable[str]) -> str:
    """Returns a pattern for lowered text that finds the longest of the names."""
    by_first: dict[str, list[str]] = {}
    for name in sorted({lower(name) for name in names}, key=lambda name: (-len(name), name)):
        by_first.setdefault(name[0], []).append(re.escape(name[1:]).replace("_", "[ _-]?").replace("・", "・?"))
    # Compiling takes time by the group, so a lone spelling gets none.
    branches = (
        re.escape(first) + (f"(?:{'|'.join(rests)})" if len(rests) > 1 else rests[0])
        for first, rests in by_first.items()
    )
    return f"(?:{'|'.join(branches)})"


def any_word(names: str) -> str:
    return any_of(names.split())


@cache
def term(glossary: Glossary) -> str:
    return any_of(glossary.spelt)


def list_of(pattern: str) -> str:
    return rf"{pattern}(?:(?:[・、,/と&や]|および|及び|, ){pattern}){{0,12}}"


def key_of(glossary: Glossary, text: str) -> str:
    """Returns the key of a term, the inside of a quotation, or else the text."""
    inside = literal(text)
    return glossary.or_itself(text) if inside is None else inside


@cache
def _finder(glossary: Glossary) -> re.Pattern[str]:
    return re.compile(term(glossary))


def keys_in(glossary: Glossary, text: str) -> list[str]:
    return list(dict.fromkeys(map(glossary.or_itself, _finder(glossary).findall(lower(text)))))


def kind_of_class(class_: str | None) -> Kind | None:
    if not class_:
        return None
    return "spell" if class_ in _MAGIC else "art"


def subjects_of(trait: str) -> Glossary:
    """Returns the terms that a trait's subject is written in."""
    if trait in ("needs_class", "mp_discount", "cannot_cast", "named_spells_only"):
        return SCHOOLS
    return {"spells": SCHOOLS, "magic_power": SCHOOLS, "knows": _NAMES}.get(trait, AFFLICTIONS)
