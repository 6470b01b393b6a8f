"""What the tools' character sheets have in common: classes, weapons, armour, feats and arts."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from rules.abilities.model import Ability, Bonus, Passive
from rules.common.names import fold
from rules.importers.draft import MAX_ROWS, Draft, Place, Row, arithmetic, cell, is_blank, name_of, present, text_of
from rules.swordworld.notation.writer import write_ability
from rules.swordworld.sheet.feats import feat_key
from rules.swordworld.sheet.vocabulary import CASTERS, CATEGORIES, CLASSES, PACKAGES, SORCERERS

ABILITIES = {"dex": "器用度", "agi": "敏捷度", "str": "筋力", "vit": "生命力", "int": "知力", "mnd": "精神力"}
# By ゆとシート's codes, in the order of キャラクター保管所's numbers.
CLASS_CODES = {
    "Fig": "fighter", "Gra": "grappler", "Fen": "fencer", "Sho": "shooter", "Sor": "sorcerer", "Con": "conjurer",
    "Pri": "priest", "Fai": "fairy_tamer", "Mag": "magitech", "Sco": "scout", "Ran": "ranger", "Sag": "sage",
    "Enh": "enhancer", "Bar": "bard", "Alc": "alchemist", "Rid": "rider", "Dem": "demon_ruler", "War": "war_leader",
    "Mys": "mystic", "Phy": "physical_master", "Gri": "grimoire", "Art": "artisan", "Ari": "aristocracy",
    "Dru": "druid", "Geo": "geomancer", "Bat": "battle_dancer", "Aby": "abyss_gazer", "Dar": "dark_hunter",
}  # fmt: skip

JAPANESE = {key: name for name, key in reversed(CLASSES.spelt.items()) if not name.isascii()}
# What each class's magic power is called.
SCHOOLS = {
    "sorcerer": "真語魔法", "conjurer": "操霊魔法", "priest": "神聖魔法", "fairy_tamer": "妖精魔法",
    "magitech": "魔動機術", "demon_ruler": "召異魔法", "grimoire": "秘奥魔法", "druid": "森羅魔法",
    "abyss_gazer": "奈落魔法", "alchemist": "賦術", "bard": "奏力",
}  # fmt: skip
ARTS = re.compile("練技|賦術|呪歌|騎芸|鼓咆|相域|操気|占瞳|魔装|呪印|貴格|秘奥魔法")

_ARMOURS = {
    "hard_leather": "ハードレザー",
    "metal": "(?<!非)金属|プレート|チェ[イー]ン|スプリント|スーツアーマー|メイル|鎖|板金",
    "soft": "非金属|クロス|レザー|ローブ|[革布服]",
}
# Shooting weapons that the rules have no category for. A crossbow's range, like theirs, owes nothing to Strength.
_OTHER_SHOOTERS = {"ブロウガン": "crossbow", "ガン(物理)": "crossbow"}
_MARK = re.compile(r"\[[刃打魔]]")
_MAGIC_OR_SILVER = re.compile(r"\[魔]|銀製|(?<![一-鿿])銀の|[(\[]銀[)\]]|シルバー")
_READ_REMARKS = re.compile(r"\[[刃打魔]]|射程:?(?:\d[/(])?\d{1,4}m?\)?|ランク:?(?:SS|[BAS])")


def set_classes(draft: Draft, levels: Mapping[str, Any], powers: Mapping[str, Any]) -> None:
    """Both by class. The tools write a magic power of 0 for a class that was never learnt."""
    read = {name: draft.number(raw, CLASSES.or_itself(name), ("classes",)) for name, raw in levels.items()}
    classes = {name: level for name, level in read.items() if level}
    draft.data["classes"] = classes
    # An Alchemist's and a Bard's checks have a base of the same kind.
    powered = [name for name in classes if name in casters(draft) or CLASSES.get(name) in SCHOOLS]
    draft.data["magic_powers"] = present({name: draft.number(powers.get(name), "magic_power") for name in powered})


def casters(draft: Draft) -> list[str]:
    names = draft.data["classes"] | draft.data.get("magic_powers", {})
    return [name for name in names if CLASSES.get(name) in CASTERS]


def set_abilities(draft: Draft, scores: Mapping[str, Iterable[Any]]) -> None:
    """Each ability's score, followed by whatever raises it."""
    abilities = {}
    for ability, raws in scores.items():
        score, *boosts = (draft.number(raw, ability, ("abilities",)) for raw in raws)
        if score is not None and f"abilities.{ability}" not in draft.data.get("unknown", ()):
            abilities[ability] = score + sum(filter(None, boosts))
    draft.data["abilities"] = abilities


def set_weapons(draft: Draft, rows: Iterable[Mapping[str, Any]]) -> None:
    """A row has a weapon's keys, with `usage` and `note`. A second grip is another row, perhaps with no name."""
    weapons: dict[str, Row] = {}
    name, category, one_handed = "", None, set()
    for row in list(rows)[:MAX_ROWS]:
        if not name_of(row.get("name")) and is_blank(row.get("power")):
            continue
        named = name_of(re.sub("[〈〉]", "", _MARK.sub("", text_of(row.get("name")))))
        name, category = named or name or "武器", row.get("category") or (None if named else category)
        usage = cell(row.get("usage")).upper()
        own = next(
            one for one in (name, f"{name} {usage}".strip(), f"{name} {len(weapons) + 1}") if fold(one) not in weapons
        )
        weapon = _weapon(draft, own, {**row, "category": category}) | {"hands": 2 if "2H" in usage else 1}
        if not named and weapons:
            other_grip = [*weapons.values()][-1]
            weapon |= {key: other_grip[key] for key in ("edged", "magical", "rank") if weapon[key] is None}
        if weapon["hands"] == 1:
            one_handed.add(name)
        weapons[fold(own)] = weapon | {"name": own, "versatile": name}
    for weapon in weapons.values():
        weapon["versatile"] = weapon["hands"] == 2 and weapon["versatile"] in one_handed
    draft.data["weapons"] = [*map(present, weapons.values())]


def _weapon(draft: Draft, name: str, row: Mapping[str, Any]) -> Row:
    keys = ["power", "critical", "accuracy", "extra_damage", "strength"]
    category, remarks = cell(row.get("category")), cell(row.get("name")) + cell(row.get("note"))
    # Words in place of a gun's power say that it is the bullet's.
    if CATEGORIES.get(category) == "gun" and not cell(row.get("power")).isdecimal():
        keys.remove("power")
    of = ("weapons", name)
    weapon = draft.numbers(row, {key: key for key in keys}, of)
    reach = re.search(r"射程:?(?:\d[/(])?(\d{1,4})", remarks) or re.search(r"\((\d{1,4})m\)", remarks)
    rank = re.fullmatch("(SS|[BAS])", cell(row.get("rank")).upper()) or re.search("ランク:?(SS|[BAS])", remarks)
    weapon |= {
        "category": CATEGORIES.get(category) or _OTHER_SHOOTERS.get(category),
        "class": CLASSES.get(cell(row.get("class"))),
        "range": reach and int(reach[1]),
        "rank": rank and rank[1],
        "edged": True if "[刃]" in remarks else False if "[打]" in remarks else None,
        "magical": bool(_MAGIC_OR_SILVER.search(remarks)) or None,
    }
    if weapon["range"] is None and "投" in cell(row.get("usage")):
        draft.ask_for("range", of)
    if CATEGORIES.get(category) == "crossbow":
        weapon |= _crossbow_damage(draft, weapon["extra_damage"], row, of)
    remark = _READ_REMARKS.sub("", cell(row.get("note"))).strip("、,/")
    if not is_blank(remark):
        draft.keep("武器のメモ", f"{name} {remark}")
    return weapon


def _crossbow_damage(draft: Draft, listed: int | None, row: Mapping[str, Any], of: Place) -> Row:
    """A 2.0 sheet lists only a crossbow's modifiers, which the game adds its own figure to. A total stays."""
    shooter = max((n for name, n in draft.data.get("classes", {}).items() if CLASSES.get(name) == "shooter"), default=0)
    if listed is not None and listed >= shooter:
        return {}
    draft.note("crossbow")
    bonus = draft.number(row["damage_bonus"], "damage_bonus", of) if "damage_bonus" in row else listed
    return {"extra_damage": None, "damage_bonus": bonus}


def add_feats(draft: Draft, names: Iterable[Any]) -> None:
    """Those that the bot has a rule for go in `feats`, and the rest among `specials`, for the library's figures."""
    cleaned = (name_of(name).strip("《》") for name in names if not is_blank(name))
    # Some write the grade last: 武器習熟/ソードⅡ.
    graded = [re.sub(r"(.+)([/／].+?)(Ⅱ|II)$", r"\1\3\2", name) for name in cleaned]
    _extend(draft, "feats", [name for name in graded if feat_key(name)])
    _extend(draft, "specials", [f"《{name}》" for name in graded if name and not feat_key(name)])


def _extend(draft: Draft, key: str, names: list[str]) -> None:
    draft.data[key] = list(dict.fromkeys([*draft.data.get(key, ()), *names]))[:MAX_ROWS]


def add_ability(draft: Draft, ability: Ability) -> None:
    _extend(draft, "specials", [write_ability(ability, "ja")])


def add_specials(draft: Draft, names: Iterable[Any]) -> None:
    """Arts and the like, as names alone: their figures are the library's."""
    cleaned = (name_of(re.sub(r"\[[常準主補宣]]", "", text_of(name))).strip("《》【】") for name in names)
    _extend(draft, "specials", [name for name in cleaned if not is_blank(name)])


def set_race(draft: Draft, race: object, abilities: object = "") -> None:
    """`abilities` is as `［暗視］［剣の加護／運命変転］`."""
    draft.data["race"] = name_of(race) if cell(race) not in ("?", "種族不明") else None
    for name in re.findall(r"[\[［]([^][［］]+)[]］]", text_of(abilities)):
        (add_feats if feat_key(name) else add_specials)(draft, [name])


def set_checks(draft: Draft, packages: Mapping[str, int | None], **totals: object) -> None:
    """`packages` is by name, as スカウト観察, and `totals` by kind of check. The tools write 0 for none."""
    checks = {PACKAGES.get(name): base for name, base in packages.items()}
    checks |= {kind: draft.number(raw, kind, ("checks",)) for kind, raw in totals.items()}
    draft.data["checks"] = {kind: base for kind, base in checks.items() if kind and base}


def set_magic_bonuses(draft: Draft, casting: Mapping[str, int], damage: Mapping[str, int]) -> None:
    """What each class that casts adds to its check and to its damage. What they all add is applied."""
    draft.data["magic_damage"] = min(damage.values(), default=None)
    if common := min(casting.values(), default=0):
        add_ability(draft, Ability("行使修正", passive=Passive((Bonus("casting", common),))))
    for label, added in (("行使", casting), ("ダメージ", damage)):
        for name, value in added.items():
            if more := value - min(added.values()):
                draft.keep("技能別の魔法修正", f"{SCHOOLS[name]} {label}{more:+}")


def set_armour(draft: Draft, worn: Iterable[tuple[object, object]]) -> None:
    """From each piece's category and name. Where neither tells, it is asked of those whose casting it hinders."""
    described = [(cell(category), cell(name)) for category, name in worn if cell(category) not in ("盾", "その他")]
    for category, name in described:
        kinds = [kind for kind, words in _ARMOURS.items() if re.search(words, f"{category} {name}")]
        if category == "金属鎧":
            kinds = ["metal"]
        if kinds := [kind for kind in kinds if (category, kind) != ("非金属鎧", "metal")]:
            draft.data["armour"] = kinds[0]
            return
    classes = {CLASSES.get(name) for name in draft.data["classes"]}
    if classes & set(SORCERERS) and any(name for _, name in described):
        draft.ask_for("armour")


def set_cards(draft: Draft, counts: Mapping[tuple[str, str], object]) -> None:
    """By colour and rank."""
    cards = draft.data["cards"] = {}
    for (colour, rank), raw in counts.items():
        if (count := arithmetic(cell(raw))) and count > 0:
            cards.setdefault(colour, {})[rank] = count
        elif count is None and not is_blank(raw):
            draft.keep("カード", f"{colour} {rank} {text_of(raw)}")
