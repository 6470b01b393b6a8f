"""What a button warns of, before an action is declared."""

from rules.common.events import Mistake
from rules.engine.actions import Attack, Cast
from rules.swordworld.attacks.attack_feats import named_weapons
from rules.swordworld.attacks.declare_attack import is_shot
from rules.swordworld.combat.declarations import gives
from rules.swordworld.combat.stray_shots import can_stray, risks_straying
from rules.swordworld.model.abilities import abilities_named
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant


def may_stray(fight: Fight, action: Attack | Cast) -> bool:
    """Whether it is a shot into a melee, which could hit a friend (B37)."""
    who = fight.get(action.actor)
    feat = "precise_shot" if isinstance(action, Attack) else "guided_magic"
    for target in action.target:
        if risks_straying(fight, who, fight.get(target), feat):
            return _shoots_weapon(who, action) if isinstance(action, Attack) else _shoots_spell(fight, who, action)
    return False


def _shoots_weapon(who: Combatant, action: Attack) -> bool:
    if (feat := who.passives.get(action.feat or "")) and gives(feat, "throw_attack"):
        return False
    try:
        return is_shot(named_weapons(who, action.weapon)[0], action.mode)
    except Mistake:
        return False


def _shoots_spell(fight: Fight, who: Combatant, action: Cast) -> bool:
    named = abilities_named(fight, who, action.ability)
    return any(one.use and one.use.harmful and can_stray(one, one.use.targets) for one in named)
