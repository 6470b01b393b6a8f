"""Effects: taking hold without stacking on themselves, and running out (B28)."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from rules.abilities.model import Trait
from rules.common.events import Event
from rules.swordworld.combat.conditions import EFFECTS
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet import derived
from rules.swordworld.stats import passives


class NoEffect(Event):
    who: Combatant


TAUNT_PROOF = 18
_MUST_ATTACK, _TOGGLES, _FLIGHT = Trait("must_attack"), Trait("toggles"), Trait("flight")
# The figures that a hit uses once the accuracy roll is over.
OF_A_HIT = ("damage", "critical", "first_roll", "every_roll")


class Immune(Event):
    who: Combatant


end, count_down, same_name = EFFECTS.end, EFFECTS.count_down, EFFECTS.same_name


def tell_immune(fight: Fight, who: Combatant) -> None:
    """Once, however many of an ability's operations it shrugs off."""
    if not (fight.events and isinstance(last := fight.events[-1], Immune) and last.who is who):
        fight.tell(Immune(who))


def add(fight: Fight, who: Combatant, effect: Effect, *, stacks: bool = False) -> None:
    """Unless it is immune. A taunt lasts until the end of its next turn, and fails on the clever."""
    traits = effect.passive.traits if effect.passive else ()
    if passives.is_immune(who, effect.condition, effect.element if effect.weapon is None else None):
        tell_immune(fight, who)
        return
    if _MUST_ATTACK in traits:
        if who.sheet.clever or derived.score(who.sheet, "int") >= TAUNT_PROOF:
            if not (amount := sum(trait.amount for trait in traits if trait.name == "taunts_clever")):
                return
            effect = replace(effect, modifiers={"accuracy": amount, "casting": amount}, passive=None)
        if effect.rounds is None:
            effect = replace(effect, name="taunted", until="turn_end")
    if _TOGGLES in traits and any(same_name(old.name, effect.name) for old in who.effects):
        end(fight, who, lambda old: same_name(old.name, effect.name))
        return
    if _FLIGHT in traits:
        effect.condition = effect.condition or "flying"
    if effect.slot:
        end(fight, who, lambda held: held.slot == effect.slot and held.name != effect.name)
    EFFECTS.add(fight, who, effect, stacks=stacks)


def spend(fight: Fight, who: Combatant, used: Iterable[str], *, sparing: Collection[str] = ()) -> None:
    """Ends the effects of those names that last for one use, but for those that also change a figure in `sparing`."""
    if who.effects and any(effect.once for effect in who.effects):
        names = set(used)
        end(
            fight,
            who,
            lambda one: one.once and one.name in names and one.modifiers.keys().isdisjoint(sparing),
            quietly=True,
        )


def touch(fight: Fight, who: Combatant) -> None:
    """Ends the effects that last until their bearer is touched."""
    if who.effects:
        end(fight, who, lambda effect: effect.until_touched)


def taunters(fight: Fight, who: Combatant) -> list[Combatant]:
    """Those whom it must attack, if it can."""
    if not who.effects:
        return []
    bodies = [one.source for one in who.effects if one.passive and _MUST_ATTACK in one.passive.traits]
    return [other for other in fight.everyone if other.body in bodies] if bodies else []
