"""Printing what an ability does, and whom to, as words of the notation."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from rules.abilities import model
from rules.abilities.data import Ranked
from rules.abilities.model import AnyOperation, Apply, Bonus, Passive, Trait
from rules.abilities.targets import Targets
from rules.common.glossary import Glossary
from rules.swordworld.notation import terms
from rules.swordworld.notation.quoting import quote
from rules.swordworld.notation.words.patterns import FIXED, NO_CRITICAL
from rules.swordworld.sheet.resources import COUNTERS
from rules.swordworld.sheet.vocabulary import CATEGORIES, CHECKS, CONDITIONS, FIGURES, KINDS, TRAITS

_USUAL = {"fortitude": "生命抵抗力", "willpower": "精神抵抗力", "evasion": "回避力"}


@cache
def _japanese(glossary: Glossary) -> dict[str, str]:
    """The first spelling of each key that is not English."""
    names = {key: name for name, key in reversed(glossary.spelt.items()) if not name.isascii()}
    return {key: name.replace("c値", "C値") for key, name in names.items()}


def _ranked(amount: Ranked, sign: str = "") -> str:
    return "/".join(f"{one:{sign}}" for one in ((amount,) if isinstance(amount, int) else amount))


def written_x(times: int, sign: str = "+") -> str:
    if not times:
        return ""
    return ("-" if times < 0 else sign) + "X" + (f"×{abs(times)}" if abs(times) != 1 else "")


class EffectWriter:
    """Writes in Japanese or in English."""

    def __init__(self, japanese: bool) -> None:
        self.japanese = japanese
        self.comma = self.either("、", ",")

    def either(self, japanese: str, english: str) -> str:
        return japanese if self.japanese else english

    def term(self, glossary: Glossary, key: str) -> str:
        if key not in glossary.keys:
            return quote(key)
        return self.either(_japanese(glossary).get(key, key), key)

    def kind(self, kind: str) -> str:
        return kind if kind in terms.OTHER_KINDS else self.term(KINDS, kind)

    def spaced(self, glossary: Glossary, key: str) -> str:
        return self.term(glossary, key).replace("_", " ") if key in glossary.keys else quote(key)

    def free(self, glossary: Glossary, text: str) -> str:
        """Returns a term, or else a name: as it is where that is safe."""
        is_safe = re.fullmatch("[ぁ-ゖァ-ヺ一-鿿][ぁ-ゖァ-ヺ一-鿿ー]{0,30}|[A-Za-z]{1,30}", text) and not re.search(
            "[をが]", text
        )
        if is_safe and not any(name in text.lower() for name in glossary.spelt):
            return text
        return self.term(glossary, text)

    def element(self, element: str) -> str:
        if element in terms.TRUE_ELEMENTS.keys:
            return self.term(terms.TRUE_ELEMENTS, element) + self.either("属性", "")
        return self.either("属性:", "element:") + quote(element)

    def weapon(self, weapon: str) -> str:
        return self.spaced(terms.WEAPONS, weapon)

    def targets(self, targets: Targets, *, aimed: bool = True) -> Iterator[str]:
        most = self.either("すべて", "all") if targets.most == 0 else targets.most
        if targets.radius:
            yield f"{self.either('半径', 'radius ')}{targets.radius}m" + (f"/{most}" if most else "")
        elif targets.most == 0:
            yield self.either("すべて", "any number")
        elif most:
            yield self.either(f"{most}体まで", f"up to {most}")
        elif aimed and targets.shape != "self" and not targets.group:
            yield self.either("1体", "one")
        if targets.group:
            yield self.term(terms.GROUPS, targets.group)
        reach = (
            [] if targets.range is None else [f"{targets.range}m" if targets.range else self.either("接触", "touch")]
        )
        shape = [] if targets.shape == "target" else [self.term(terms.SHAPES, targets.shape)]
        if reach or shape:
            yield self.either("/", " ").join(reach + shape)
        yield from (self.either("対", "vs ") + self.kind(kind) for kind in targets.kinds)
        for kind in targets.except_kinds:
            yield self.either(f"{self.kind(kind)}以外", f"except {self.kind(kind)}")
        if targets.spares:
            yield self.either(*terms.SPARED[targets.spares])

    def check(self, base: int | None, against: str | None, resisted: str | None) -> str:
        if against in _USUAL:
            against = self.either(_USUAL[against], against)
        elif against:
            against = self.either(self.term(CHECKS, against) + "判定", "resist:" + against)
        values = None if base is None else f"{base}({base + FIXED})"
        return "/".join(filter(None, (values, against, resisted and self.term(terms.OUTCOMES, resisted))))

    def run(self, run: Sequence[AnyOperation]) -> Iterator[str]:
        """Puts an operation in brackets where its words could be taken for another's."""
        blows = sum(isinstance(one, model.Damage | model.Heal) for one in run)
        lasting = sum(isinstance(one, Apply | model.Choose | model.ForKinds) for one in run)
        for one in run:
            text = " ".join(self.operation(one, alone=lasting == 1))
            is_crowded = (blows > 1 and isinstance(one, model.Damage | model.Heal)) or (
                lasting > 1 and isinstance(one, Apply)
            )
            if isinstance(one, model.Damage | Apply) and one.element is not None:
                yield f"({self.element(one.element)} {text})"
            else:
                yield f"({text})" if is_crowded or isinstance(one, model.Resist) else text

    def operation(self, one: AnyOperation, *, alone: bool) -> Iterator[str]:
        match one:
            case model.Damage():
                yield self.quantity(one.amount)
                if one.kind != "magic" or one.amount.power is None:
                    yield self.term(terms.DAMAGE_KINDS, one.kind) + self.either("ダメージ", " damage")
                if one.pool == "mp":
                    yield self.either("MPダメージ", "MP damage")
                if one.drains:
                    yield self.either("吸収", "drains")
            case model.Heal():
                yield self.either("MP回復", "heal MP") if one.pool == "mp" else self.either("回復", "heal")
                yield self.quantity(one.amount)
            case Apply():
                yield from self.duration(one) or (
                    [] if one != Apply(element=one.element) else [self.either("永続", "permanent")]
                )
                if one.condition is not None:
                    yield self.either("状態:", "condition:") + self.term(CONDITIONS, one.condition)
                yield from self.passive(one.passive)
            case model.Remove():
                names = self.comma.join(self.free(terms.AFFLICTIONS, name) for name in one.what)
                contest = self.either("(達成値比べ)", "(contested)") if one.contested else ""
                yield self.either("解除:", "remove:") + names + contest
            case model.Resist():
                yield self.check(one.check, one.against, one.resisted)
                yield from self.run(one.run)
            case model.Choose():
                yield from self.choice(one.options, alone=alone)
            case model.ForKinds():
                kinds = self.comma.join(self.kind(kind) for kind in one.kinds)
                head = (
                    self.either(f"{kinds}以外", f"except {kinds}") if one.others else self.either("対", "vs ") + kinds
                )
                yield f"{head}({' '.join(self.run(one.run))})"
            case model.Earn():
                needed = (
                    f"({self.either('達成値', 'at ')}{one.at_least}{self.either('以上', '')})" if one.at_least else ""
                )
                yield f"{self.term(COUNTERS, one.counter)}+{one.amount}{needed}"
            case model.Load():
                critical = f"/{self.either('C値', 'critical')}{one.critical:+}" if one.critical else ""
                yield f"{self.either('弾丸:威力', 'bullet power ')}{one.power}{critical}"
            case model.IfWounded():
                yield self.either("ダメージ発生後", "if it wounds")
            case model.AttackAgain():
                yield self.either("再攻撃", "attack again")
            case model.TakeOver():
                yield self.either("支配", "take over")

    def choice(self, options: Sequence[Sequence[AnyOperation]], *, alone: bool) -> Iterator[str]:
        effects = [one for option in options for one in option if isinstance(one, Apply) and len(option) == 1]
        bonuses = [one.passive.bonuses[0] for one in effects if one.passive.bonuses]
        alike = [(replace(effects[0], passive=Passive((bonus,)), condition=None),) for bonus in bonuses]
        if alone and alike == list(options) and effects[0].element is None:
            yield from self.duration(effects[0])
            yield "|".join(map(self.bonus, bonuses))
        else:
            yield "|".join(f"({' '.join(self.run(option))})" for option in options)

    def duration(self, effect: Apply) -> list[str]:
        unit = self.either("ラウンド", " round" if effect.rounds == 1 else " rounds")
        words = (
            effect.rounds is not None and _ranked(effect.rounds) + unit,
            effect.once and self.either("1回", "once"),
            effect.on_weapon and self.either("武器に", "on weapon"),
            effect.stacks != 1 and self.either(f"累積{effect.stacks}回", f"stacks {effect.stacks}"),
            effect.until_hurt and self.either("被ダメージで解除", "until hurt"),
            effect.until_touched and self.either("接触で解除", "until touched"),
            effect.escape and self.escape(effect.escape),
        )
        return [word for word in words if word]

    def escape(self, escape: model.Escape) -> str:
        target = "" if escape.target is None else f"/{escape.target}"
        return self.either(f"脱出:{self.term(CHECKS, escape.by)}判定", f"escape:{escape.by}") + target

    def quantity(self, amount: model.Quantity) -> str:
        plus = f"+{self.spaced(terms.ADDENDS, amount.plus)}" if amount.plus else ""
        stated = (_ranked(amount.flat, "+") if amount.flat else "") + plus
        more = written_x(amount.per_point) + stated
        if amount.by_roll:
            return f"2d:{'/'.join(map(str, amount.by_roll))}{more}"
        if amount.per_point and amount.power is None and not amount.dice:
            return written_x(amount.per_point, "") + stated + self.either("点", " points")
        if amount.power is None:
            flat = _ranked(amount.flat) + plus if amount.flat or not plus else plus[1:]
            return amount.dice + more if amount.dice else flat + self.either("点", " points")
        critical = self.either("なし", "none") if amount.critical == NO_CRITICAL else amount.critical
        after = "" if amount.critical == 10 else f"/{self.either('C値', 'critical ')}{critical}"
        power = str(amount.power)
        if amount.power_per_point:
            power = (
                f"({power}{written_x(amount.power_per_point)})"
                if amount.power
                else written_x(amount.power_per_point, "")
            )
        return f"{self.either('威力', 'power ')}{power}{more}{after}"

    def passive(self, passive: Passive) -> Iterator[str]:
        yield from map(self.bonus, passive.bonuses)
        yield from map(self.trait, passive.traits)
        for trigger in passive.triggers:
            if trigger.on == "high_damage_roll":
                when = self.either(f"打撃点出目{trigger.at_least}以上", f"on damage roll {trigger.at_least}+")
            else:
                when = self.either("", "on ") + self.spaced(terms.MOMENTS, trigger.on)
            inside = " ".join(self.run(trigger.run))
            is_bracketed = len(trigger.run) == 1 and isinstance(trigger.run[0], model.Resist)
            yield f"{when}({' '.join([*self.terms_of(trigger), inside[1:-1] if is_bracketed else inside])})"

    def terms_of(self, trigger: model.Trigger) -> Iterator[str]:
        if trigger.optional:
            yield self.either("選択可", "optional")
        if trigger.reach:
            yield from self.targets(trigger.reach, aimed=False)
        if trigger.unless:
            names = self.comma.join(self.term(terms.DAMAGE_SORTS, one) for one in trigger.unless)
            yield self.either("例外:", "unless:") + names

    def bonus(self, bonus: Bonus) -> str:
        amount = _ranked(bonus.amount, "+") if bonus.amount or not (bonus.plus or bonus.per_point) else ""
        plus = f"+{self.spaced(terms.ADDENDS, bonus.plus)}" if bonus.plus else ""
        text = self.spaced(FIGURES, bonus.figure) + written_x(bonus.per_point) + amount + plus
        if not (scope := bonus.scope):
            return text
        within = [
            *map(self.weapon, scope.weapons),
            *(self.term(terms.DAMAGE_SORTS, element) for element in scope.elements),
            *(self.either("対", "vs ") + self.kind(kind) for kind in scope.kinds),
        ]
        return f"{text}({self.comma.join(within)})"

    def granted_weapon(self, weapon: model.GrantedWeapon) -> str:
        figures = (
            self.term(CATEGORIES, weapon.category),
            f"{self.either('威力', 'power ')}{weapon.power}",
            weapon.critical != 10 and f"{self.either('C値', 'critical ')}{weapon.critical}",
            weapon.accuracy and self.bonus(Bonus("accuracy", weapon.accuracy)),
            weapon.damage and self.bonus(Bonus("damage", weapon.damage)),
        )
        return f"{self.either('武器獲得', 'weapon')}({' '.join(one for one in figures if one)})"

    def trait(self, trait: Trait) -> str:
        if trait.weapon:
            return self.granted_weapon(trait.weapon)
        name, subject, amount = trait.name, trait.subject, trait.amount
        if name == "immune" and subject in terms.AFFLICTIONS.keys and subject and not amount:
            what = self.term(terms.AFFLICTIONS, subject)
            return self.either(f"{what}無効", f"immune to {what}")
        if name in ("attacks", "actions") and subject is None and 1 < amount < 10:
            return self.either(f"{amount}回{'攻撃' if name == 'attacks' else '行動'}", f"{amount} {name}")
        text = self.term(TRAITS, name)
        if subject is not None:
            text += ":" + self.free(terms.subjects_of(name), subject)
        return f"{text}={amount}" if amount else text
