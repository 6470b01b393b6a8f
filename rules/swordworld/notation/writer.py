"""Printing an ability as one line of the notation, which reads back as the same ability."""

from collections.abc import Iterator, Sequence

from rules.abilities import model
from rules.abilities.costs import ChosenCost, Cost, Limit
from rules.abilities.model import Ability, Passive, Use
from rules.abilities.targets import Targets
from rules.common.glossary import Glossary
from rules.swordworld.notation import terms
from rules.swordworld.notation.building import usual_timing
from rules.swordworld.notation.effect_writer import EffectWriter, written_x
from rules.swordworld.notation.entries import is_plain
from rules.swordworld.notation.nesting import is_penalty
from rules.swordworld.notation.quoting import quote
from rules.swordworld.notation.titles import meaning
from rules.swordworld.notation.words.patterns import ALTERNATE_TURNS
from rules.swordworld.sheet.resources import COLOURS, COUNTERS
from rules.swordworld.sheet.vocabulary import CONDITIONS

_NO_TERMS = Glossary({})


def write_ability(ability: Ability, language: str) -> str:
    """Returns one line, in Japanese for "ja" and otherwise in English."""
    return _Writer(language == "ja").ability(ability)


def write_figures(ability: Ability) -> str:
    """Returns all that an ability's line says but its name and kind, as words that can stand after a name."""
    writer = _Writer(japanese=False)
    marks = writer.marks(ability) if ability.use and ability.use.timing != ("main",) else ""
    class_ = f"class:{ability.class_}" if ability.class_ in terms.SCHOOLS.keys else ""
    return " ".join([marks, class_, *writer.words(ability)])


def write_heading(ability: Ability, language: str) -> str:
    """Returns its class or kind and its name, with no marks, so that the words put after it decide how it is used."""
    return _Writer(language == "ja").heading(ability, "")


def _needs_quotes(ability: Ability) -> bool:
    """Whether the name, left bare, would be cut up or would add something to the ability."""
    if not is_plain(ability.name):
        return True
    for word in meaning(ability.name):
        if word.get("trait"):
            said = [value for about, value in word.facts if about == "trait"]
            return bool(ability.use) or tuple(said) != ability.passive.traits[: len(said)]
        return not (ability.use.run if ability.use else ability.passive.bonuses or ability.passive.triggers)
    return False


class _Writer(EffectWriter):
    """Adds the heading and the terms of use."""

    def ability(self, ability: Ability) -> str:
        return (
            self.heading(ability, self.marks(ability)) + self.either("", " ") + " ".join(self.words(ability))
        ).strip()

    def words(self, ability: Ability) -> list[str]:
        use, words = ability.use, []
        if ability.class_ is not None and ability.class_ not in terms.SCHOOLS.keys:
            words.append(self.either("技能:", "class:") + quote(ability.class_))
        if ability.level is not None and ability.class_ not in terms.SCHOOLS.keys:
            words.append(self.either("レベル", "level ") + str(ability.level))
        element = [] if ability.element is None else [self.element(ability.element)]
        held = list(self.passive(ability.passive))
        if use:
            words += [*self.terms_of_use(use, ability.class_), *element, *self.run(use.run), *self.drawbacks(use)]
            words += [f"{self.either('常時', 'always')}({' '.join(held)})"] if held else []
        else:
            words += [*element, *held]
        if ability.only_while:
            words += self.only_while(ability.only_while)
        if ability.slot is not None:
            words.append(self.either("枠:", "slot:") + self.free(_NO_TERMS, ability.slot))
        if ability.herb:
            words.append(self.either("薬草", "herb"))
        if ability.lost_with:
            parts = self.comma.join(self.free(_NO_TERMS, part) for part in ability.lost_with)
            words.append(self.either("部位:", "part:") + parts)
        if ability.note:
            words.append(self.either("メモ:", "note:") + quote(ability.note))
        return words

    def only_while(self, needed: model.While) -> Iterator[str]:
        if needed.hp_percent == 50:
            yield self.either("HP半分以下", "while at half HP")
        elif needed.hp_percent is not None:
            yield self.either(f"HP{needed.hp_percent}%以下", f"while HP at most {needed.hp_percent}%")
        if needed.hp_points is not None:
            yield self.either(f"HP{needed.hp_points}以下", f"while HP at most {needed.hp_points}")
        if needed.condition is not None:
            condition = self.term(CONDITIONS, needed.condition)
            yield self.either(f"条件:{condition}中", f"while {condition}")

    def heading(self, ability: Ability, marks: str) -> str:
        school = ability.class_ in terms.SCHOOLS.keys
        by_brackets = "feat" if ability.kind == "feat" and self.japanese else "special" if marks else "spell"
        prefix = []
        if ability.kind != (terms.kind_of_class(ability.class_) or by_brackets):
            prefix.append(self.term(terms.ABILITY_KINDS, ability.kind))
        if school and ability.class_:
            prefix.append(self.spaced(terms.SCHOOLS, ability.class_))
        prefix = [one if self.japanese else one.capitalize() for one in prefix]
        level = "" if ability.level is None or not school else self.either("", " ") + str(ability.level)
        name = quote(ability.name) if _needs_quotes(ability) else ability.name
        name = self.either(f"《{name}》" if ability.kind == "feat" else f"【{name}】", f"[{name}]")
        before = (" ".join(prefix) + level).strip()
        return before + (" " if before and (marks or not self.japanese) else "") + marks + name

    def marks(self, ability: Ability) -> str:
        use = ability.use
        if use is None:
            is_plain_name = ability.kind != "special" and ability.passive == Passive()
            return "" if is_plain_name or ability.kind == "condition" else terms.MARKS[None][0]
        is_usual = use.timing == usual_timing(ability.class_) == ("main",)
        if is_usual and ability.kind in ("spell", "item") and (use.run or use.cost != Cost()):
            return ""
        return "".join(terms.MARKS[timing][0] for timing in use.timing if timing in terms.MARKS)

    def counted(self, glossary: Glossary, counts: Sequence[tuple[str, int]], label: str = "") -> list[str]:
        return [f"{label}{self.term(glossary, name)}{count}" for name, count in counts]

    def terms_of_use(self, use: Use, class_: str | None) -> Iterator[str]:
        yield from (self.spaced(terms.TIMINGS, one) for one in use.timing if one not in terms.MARKS)
        if use.roll_under is not None:
            yield self.either("発動値", "roll under ") + str(use.roll_under)
        if use.casting_time != 1:
            yield self.either("詠唱時間", "casting time ") + str(use.casting_time)
        if use.cost.mp:
            yield f"MP{use.cost.mp}"
        if use.cost.hp:
            yield f"HP{use.cost.hp}"
        yield from self.counted(COLOURS, use.cost.cards)
        yield from self.counted(COUNTERS, use.cost.counters)
        if use.cost.chosen:
            yield self.chosen_cost(use.cost.chosen)
        yield from self.counted(COUNTERS, use.needs, self.either("条件:", "needs:"))
        yield from (self.weapon(weapon) for weapon in use.weapons)
        is_aimed = use.run and "declared" not in use.timing and class_ not in ("bard", "war_leader")
        if use.targets != Targets() or class_ == "enhancer" or is_aimed:
            yield from self.targets(use.targets)
        names_check = use.check is not None or use.against != "willpower"
        if check := self.check(use.check, use.against if names_check else None, use.resisted):
            yield check

    def chosen_cost(self, chosen: ChosenCost) -> str:
        name = chosen.of.upper() if chosen.of in ("hp", "mp") else self.term(COUNTERS, chosen.of)
        return f"{name}:{written_x(chosen.each, '')}" + (f"({chosen.least}~{chosen.most})" if chosen.most else "")

    def drawbacks(self, use: Use) -> Iterator[str]:
        if limit := use.limit:
            yield self.limit(limit)
        risks = [self.bonus(bonus) for bonus in use.risk]
        if risks and all(map(is_penalty, use.risk)):
            yield self.either("リスク:", "risk:") + self.comma.join(risks)
        elif risks:
            yield f"{self.either('リスク', 'risk')}({' '.join(risks)})"

    def limit(self, limit: Limit) -> str:
        if limit == ALTERNATE_TURNS:
            return self.either("連続使用不可", "not on consecutive turns")
        rounds = self.either(f"{limit.rounds}ラウンド", "round" if limit.rounds == 1 else f"{limit.rounds} rounds")
        period = {"day": self.either("1日", "day"), "fight": self.either("1戦闘", "fight"), "rounds": rounds}[limit.per]
        return self.either(f"{period}に{limit.times}回", f"{limit.times}/{period}")
