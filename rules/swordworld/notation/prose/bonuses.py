"""What a modifier in prose amounts to, and narrowing it to the attacks that its sentence is about."""

from msgspec.structs import replace

from rules.abilities.model import Bonus, Scope
from rules.swordworld.notation.nesting import is_penalty
from rules.swordworld.notation.scanning import Word

_IN_AN_ATTACK = ("accuracy", "evasion", "damage", "defence", "critical", "damage_taken", "first_roll", "every_roll")


def is_more_damage(word: Word) -> bool:
    bonus = word.get("bonus")
    return bool(bonus) and bonus.figure == "damage" and not is_penalty(bonus)


def is_elemental_damage(bonus: Bonus, text: str) -> bool:
    """Whether it is `炎属性ダメージ+3`, which on a hit is dealt, and elsewhere is a weakness."""
    is_of_an_element = bonus.scope is not None and bonus.scope.elements not in ((), ("physical",), ("magic",))
    return bonus.figure == "damage_taken" and is_of_an_element and not (is_penalty(bonus) or "受け" in text)


def scoped(word: Word, within: Scope | None) -> Word:
    if not within:
        return word
    return Word(word.text, [(about, _within(one, within) if about == "bonus" else one) for about, one in word.facts])


def _within(bonus: Bonus, within: Scope) -> Bonus:
    weapons = within.weapons if bonus.figure in _IN_AN_ATTACK else ()
    scope = replace(bonus.scope or Scope(), weapons=weapons, kinds=within.kinds)
    return replace(bonus, scope=None if scope == Scope() else scope)
