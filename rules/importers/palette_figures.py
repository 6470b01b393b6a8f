"""The figures that a chat palette's rolls and variables give away."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.dice.forms.damage import Damage
from rules.dice.sums import Sum
from rules.dice.variables import parse_with
from rules.importers import characters
from rules.importers.characters import ABILITIES, SCHOOLS
from rules.importers.draft import Draft, Row, arithmetic, cell
from rules.importers.palette import Line, Palette, check_bonus
from rules.swordworld.sheet.vocabulary import CLASSES
from rules.swordworld.stats.figures import FIXED

# The ability that each of a class's packages of checks takes.
_PACKAGES = {name[:2]: key for key, name in ABILITIES.items()} | {
    "技巧": "dex", "運動": "agi", "観察": "int", "知識": "int", "見識": "int",
}  # fmt: skip
_PACKAGE = rf"(.+?)[+/ ]?({'|'.join(_PACKAGES)})[度力]?B?(?:判定)?"
_LEVEL_AND_BONUS = re.compile(r"2d6?\+(\d{1,2})\+(\d{1,2})?", re.IGNORECASE)
# What may follow a check's name: 判定, and a class or a remark.
_QUALIFIED = r"力?(?:判定)?(?:[(/: ].*)?"
_DECLARATION = re.compile(r"(?:\[.])*\[宣](?:\[.])*《(.+)》")

# ゆとシート writes `命中力/剣1H`, and people `命中判定` or `命中(剣)`.
_ACCURACY = re.compile(r"命中力?(?:判定)?\s*(?:\((.*)\)|[/:\s]\s*(.*)|(〈.*))?")
_DAMAGE = re.compile(r"(?:ダメージ|威力)[^/:(〈\s]*\s*(?:\((.*)\)|[/:\s]\s*(.*)|(〈.*))?")
# A name, a grip, the category of what can also be thrown, and the part of the body that holds it.
_WEAPON = re.compile(r"(.*?)\s*(?:([振突]?[12]H[両#投拳騎]?)(?:〈(.+?)〉)?(?:\(.+\))?)?")
# A palette names no category, and an archer must not be walked up to the target.
_SHOOTERS = {
    ("クロスボウ", "弩", "アーバレスト"): "crossbow", ("ボウ", "弓"): "bow", ("ブロウガン",): "ブロウガン",
    ("ガン", "銃"): "gun",
}  # fmt: skip


def is_monsters(palette: Palette) -> bool:
    """Whether a palette with no piece is a monster's, which rolls plain dice for damage and has no classes."""
    if any(CLASSES.get(name) for name in palette.values) or any(_packages(palette)):
        return False
    damage = [line.roll.form for _, line in palette.labelled("(ダメージ|打撃点)(/.*)?") if line.roll]
    attacks = any(check_bonus(line.roll) is not None for _, line in palette.labelled("命中" + _QUALIFIED))
    resists = any(palette.labelled("(生命|精神)抵抗" + _QUALIFIED))
    return attacks and resists and bool(damage) and all(isinstance(form, Sum) for form in damage)


def resistances(palette: Palette) -> dict[str, str | None]:
    return {"fortitude": _total(palette, "生命抵抗"), "willpower": _total(palette, "精神抵抗")}


def _total(palette: Palette, name: str) -> str | None:
    """A check's base, from its roll or else its variable. A variable of 0 is a counter for buffs."""
    value = palette.value(f"{name}力", name)
    return palette.check(name + _QUALIFIED) or (None if value == "0" else value)


def set_character(draft: Draft, palette: Palette) -> None:
    sheet = draft.data
    _set_classes(draft, palette)
    _set_abilities(draft, palette)
    _set_checks(draft, palette)
    _set_magic_bonuses(draft, palette)
    sheet["evasion"] = draft.number(_total(palette, "回避"), "evasion")
    sheet |= {key: draft.number(base, key) for key, base in resistances(palette).items()}
    characters.set_weapons(draft, [attack.row(palette) for attack in _attacks(palette)])
    declared = {line: found[1] for line in palette.remarks if (found := _DECLARATION.fullmatch(line))}
    characters.add_feats(draft, declared.values())
    palette.remarks = [line for line in palette.remarks if line not in declared]


def _packages(palette: Palette) -> Iterator[tuple[str, str, Line]]:
    """The class or 冒険者, and the ability, of each line such as `2d+4+3 スカウト運動`."""
    for label, line in palette.labelled(_PACKAGE):
        if (label[1] == "冒険者" or CLASSES.get(label[1])) and check_bonus(line.roll) is not None:
            yield label[1], _PACKAGES[label[2]], line


def _terms(palette: Palette, line: Line) -> re.Match[str] | None:
    """The level and the ability's bonus, unless the line gives only their sum."""
    return _LEVEL_AND_BONUS.match(cell(palette.expanded(line.expression)))


def _set_classes(draft: Draft, palette: Palette) -> None:
    sheet = draft.data
    inferred = {name: terms[1] for name, _, line in _packages(palette) if (terms := _terms(palette, line))}
    level = inferred.pop("冒険者", None)
    sheet["level"] = draft.number(palette.value("冒険者レベル", "冒険者", "レベル") or level, "level")
    levels = {name: palette.value(name) for name in palette.values if CLASSES.get(name)}
    named = {CLASSES.get(name) or name: name for name in inferred | levels}
    powers = {named.get(key, key): power for key, school in SCHOOLS.items() if (power := _power(palette, school))}
    characters.set_classes(draft, {name: (inferred | levels)[name] for name in named.values()}, powers)
    # A caster's line does not say its class's level.
    if unlevelled := {key: n for key in powers if key not in named.values() and (n := arithmetic(powers[key]))}:
        sheet["magic_powers"] |= unlevelled
        sheet["magic_power"] = max(unlevelled.values())


def _power(palette: Palette, school: str) -> str | None:
    """A school's magic power, which its casting check holds along with any bonus to casting."""
    for _, line in palette.labelled(f"{school}(行使)?(判定)?"):
        if school not in palette.values and check_bonus(line.roll) is not None:
            return str(check_bonus(parse_with(line.expression.replace("{行使修正}", "0"), palette.values)))
    return palette.value(school)


def _set_abilities(draft: Draft, palette: Palette) -> None:
    scores = {key: (palette.value(name), palette.value(f"{name}増強")) for key, name in ABILITIES.items()}
    characters.set_abilities(draft, scores)
    abilities = draft.data["abilities"]
    # Some generators put the bonus under the ability's name. No real character has six scores this low.
    if len(abilities) == len(ABILITIES) and max(abilities.values()) < 10:
        draft.data["abilities"] = {key: 6 * bonus for key, bonus in abilities.items()}
        draft.note("bonuses")
    # A palette has only the variables that its lines use, and HP or MP must not be derived from a missing one.
    for ability, key in (("vit", "hp"), ("mnd", "mp")):
        if abilities and ability not in abilities:
            draft.ask_for(key)


def _set_magic_bonuses(draft: Draft, palette: Palette) -> None:
    casting, damage = (arithmetic(palette.value(name) or "0") or 0 for name in ("行使修正", "魔法D修正"))
    casters = [CLASSES.or_itself(name) for name in characters.casters(draft)]
    characters.set_magic_bonuses(draft, dict.fromkeys(casters, casting), dict.fromkeys(casters, damage))


def _set_checks(draft: Draft, palette: Palette) -> None:
    """Writes down the checks' totals, and the initiative where there is no score to derive it from."""
    sheet = draft.data
    characters.set_checks(draft, {cell(line.label): check_bonus(line.roll) for line in palette.lines})
    checks: dict[str, int] = sheet["checks"]
    initiatives: dict[str, int] = {}
    for name, ability, line in _packages(palette):
        total, terms, kind = check_bonus(line.roll) or 0, _terms(palette, line), (CLASSES.get(name), ability)
        if kind in (("scout", "agi"), ("sage", "int")):
            initiatives[ability] = int(terms[1]) + int(terms[2]) if terms and terms[2] else total
        if ability not in sheet["abilities"] and name == "冒険者":
            checks[ability] = total
    for check, label in (("monster_knowledge", "魔物知識(判定)?"), ("initiative", "先制力?(判定)?")):
        if bases := [base for _, line in palette.labelled(label) if (base := check_bonus(line.roll))]:
            checks[check] = max(bases)
    # Unless it has a line of its own, each is its package's.
    for check, package in (("monster_knowledge", "sage_knowledge"), ("initiative", "scout_movement")):
        if package in checks:
            checks.setdefault(check, checks[package])
    if initiatives.keys() - sheet["abilities"].keys():
        sheet["initiative"] = max(*initiatives.values(), sheet["level"] or 0) + FIXED


@dataclass
class _Attack:
    """A weapon's accuracy line, and the lines that go with it."""

    subject: str
    accuracy: Line
    damage: list[Line] = field(default_factory=list)
    # Only a gun's bullets heal.
    heals: bool = False

    @property
    def weapon(self) -> tuple[str, str | None, str | None]:
        """Its name, grip and category, as far as the label gives them."""
        found = _WEAPON.fullmatch(self.subject)
        assert found
        return re.sub("[〈〉]", "", found[1]), found[2], found[3]

    def row(self, palette: Palette) -> Row:
        name, usage, category = self.weapon
        stem = re.sub(r"(\[.]|\+\d|\(.*\)|\s)+$", "", name)
        category = category or next((kind for ending, kind in _SHOOTERS.items() if stem.endswith(ending)), None)
        row: Row = {"name": name, "usage": usage, "category": category, "accuracy": palette.bonus(self.accuracy)}
        if not self.damage:
            return row
        first = self.damage[0]
        if not (first.roll and isinstance(form := first.roll.form, Damage)):
            return row | {"power": first.expression}
        row |= {"critical": form.power.critical, "extra_damage": form.bonus, "note": _marks(first.label)}
        if category != "gun" and not self.heals and "{ガン追加D修正}" not in first.expression:
            return row | {"power": form.power.power}
        # Each line is a bullet's, which gives the power and may lower the critical value.
        forms = [line.roll.form for line in self.damage if line.roll and isinstance(line.roll.form, Damage)]
        return row | {"name": name or "ガン", "category": "gun", "critical": max(one.power.critical for one in forms)}


def _marks(label: str) -> str:
    return "".join(re.findall(r"\[.]", label))


def _subject(pattern: re.Pattern[str], line: Line) -> str | None:
    """What a label of that kind is about, which may be nothing."""
    return "".join(found.groups("")) if (found := pattern.fullmatch(line.label)) else None


def _attacks(palette: Palette) -> list[_Attack]:
    attacks: list[_Attack] = []
    current = None
    for line in palette.lines:
        if (subject := _subject(_ACCURACY, line)) is not None:
            plain = next((one for one in attacks if _is_with_feat(subject, one.subject)), None)
            if not plain:
                attacks.append(current := _Attack(subject, line))
            else:
                # Where a feat changes only accuracy, the damage is written once, under the last of them.
                current = None if plain.damage else plain
        elif (subject := _subject(_DAMAGE, line)) is not None:
            if attack := _damaged_by(subject, attacks, current):
                attack.damage.append(line)
        elif line.label == "回復量" and current and current.damage and current.weapon[1]:
            current.heals = current.heals or _is_healing_bullet(line, current.damage[0])
        elif re.search("行使|魔法|演奏", line.label):
            current = None
    # An accuracy line that names no weapon and rolls no power is only a check.
    return [one for one in attacks if one.weapon[0] or any(_bonus(line) is not None for line in one.damage)]


def _is_with_feat(subject: str, plain: str) -> bool:
    """Whether it is as `剣1H+全力攻撃` is to `剣1H`. `剣+1` is another weapon."""
    return bool(plain) and subject.startswith(plain) and bool(re.match(r"\+\D", subject[len(plain) :]))


def _damaged_by(subject: str, attacks: list[_Attack], current: _Attack | None) -> _Attack | None:
    """The attack that a damage line names, or else the one that it stands under."""
    if subject and (named := next((one for one in attacks if one.subject == subject and not one.damage), None)):
        return named
    fits = current and (not subject or cell(re.sub("[〈〉]", "", subject)).startswith(cell(current.weapon[0])))
    return current if fits else None


def _bonus(line: Line) -> int | None:
    return line.roll.form.bonus if line.roll and isinstance(line.roll.form, Damage) else None


def _is_healing_bullet(line: Line, damage: Line) -> bool:
    return line.expression.lower().startswith("k0[") and _bonus(line) == _bonus(damage)
