"""O45: the races of 2.5."""

from rules.swordworld.editions.published.races import SHARED, ByRace
from rules.swordworld.uses.declare_use import MagicBarred

_WATER = "抵抗+2(毒、病気)"
_BEAST = "【獣変貌】術者 筋力+12 再使用で解除 魔法行使不可:真語魔法、操霊魔法、魔動機術、召異魔法、秘奥魔法、奈落魔法"
RACES: ByRace = {
    **SHARED,
    "elf": {1: f"○【優しき水】{_WATER}", 6: f"技芸 ≫△【優しき水】接触 {_WATER} 常時({_WATER} 仲間専用)"},
    "lykant": {1: f"技芸 ▶{_BEAST}", 6: f"技芸 ≫△{_BEAST}", 11: f"技芸 ≫△{_BEAST} 回避+1 先制値+1"},
}


class BeastFormBarsMagic(MagicBarred):
    rule = "O45"
    setting = "beast_form_magic"
