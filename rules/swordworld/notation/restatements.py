"""Sentences that only say again what an ability is already read to do, and so need not be named."""

import re
from collections.abc import Callable

from rules.abilities.model import Ability, Damage, Trait, every_operation
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.prose.clauses import Setting, clauses
from rules.swordworld.notation.prose.tokens import plain

_NOT = "(?:ない|ません)"


def _has(*traits: Trait) -> Callable[[Ability], bool]:
    return lambda ability: any(trait in ability.passive.traits for trait in traits)


def _is_declared(ability: Ability) -> bool:
    return ability.use is not None and "declared" in ability.use.timing


def _sweeps(ability: Ability) -> bool:
    return _is_declared(ability) and ability.use is not None and ability.use.targets.most not in (None, 1)


def _hurts_attackers(ability: Ability) -> bool:
    runs = (trigger.run for trigger in ability.passive.triggers if trigger.on == "struck")
    return any(isinstance(one, Damage) for run in runs for one in every_operation(run))


# How a sentence ends, and what the ability must have for that to add nothing.
_ENDINGS = (
    (
        lazily(
            "(?:その|この)?1回(?:の(?:近接)?攻撃)?(?:にのみ|にだけ|だけに|のみに|に)適用(?:する|します|され(?:る|ます))"
        ),
        _is_declared,
    ),
    (
        lazily(
            "命中力?判定は、?(?:一括で?|まとめて|1[回度](?:だけ|のみ|で)?){1,2}"
            "(?:振る|振ります|行う|行います|です|とします)?"
        ),
        _sweeps,
    ),
    (
        lazily(f"(?:刃物?で)?(?:[斬切]っ|[斬切]りつけ|刺し)ても、?手[応ご]た?え[がは](?:あり)?{_NOT}"),
        _has(Trait("no_criticals"), Trait("no_criticals", "edged")),
    ),
    (
        lazily(f"(?:心|感情|自我|意[思志])(?:というもの)?(?:を持[たち]|を持ってい|[がは](?:あり)?){_NOT}"),
        _has(Trait("immune", "psychic")),
    ),
    (
        lazily(
            "(?:溶岩|マグマ|炎|火)の[中上]でも?、?(?:平然と|平気で)(?:眠|寝|暮ら|過ご)[ぁ-ゖ]{0,3}(?<![なせ].)(?<!ず)"
        ),
        _has(Trait("immune", "fire")),
    ),
    (
        lazily("(?:うかつに|迂闊に|下手に|不用意に)?(?:殴る|叩く|攻撃する)と、?(?:棘|トゲ|とげ|針)が刺さ(?:る|ります)"),
        _hurts_attackers,
    ),
)


def is_restated(sentence: str, ability: Ability) -> bool:
    """Whether it has one of the known endings, after nothing or after a reason that is all flavour."""
    text = plain(sentence).rstrip("。")
    for ending, holds in _ENDINGS:
        if (found := ending.search(text)) and found.end() == len(text) and holds(ability):
            return _is_only_a_reason(text[: found.start()])
    return False


def _is_only_a_reason(lead: str) -> bool:
    if not lead:
        return True
    is_flavour = not any(clause.words or clause.doubt(Setting.MODIFIER) for clause in clauses(lead))
    return is_flavour and bool(re.search("(?:だらけで|だけで|ため|ので|ゆえに?)、$", lead))
