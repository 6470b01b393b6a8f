"""Effects: taking hold without stacking on themselves, and running out (B28)."""

from rules.effects import Ledger
from rules.names import fold_key
from rules.sw2a.conditions import impose, lift
from rules.sw2a.presets import SAME_EFFECT
from rules.sw2a.state import Effect
from rules.sw2a.vocabulary import FIGURES


def same_name(one: str, other: str) -> bool:
    one, other = fold_key(one), fold_key(other)
    return SAME_EFFECT.get(one, one) == SAME_EFFECT.get(other, other)


LEDGER = Ledger(Effect, FIGURES, impose, lift, same_name)
add, end, count_down = LEDGER.add, LEDGER.end, LEDGER.count_down
