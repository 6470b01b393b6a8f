"""H27: a spell or an art that strengthens or weakens a weapon binds to one weapon, however it was entered."""

from msgspec.structs import replace

from rules.abilities.model import Ability, AnyOperation, Apply, changed
from rules.common.names import fold_key


def bound_to_weapons(ability: Ability) -> Ability:
    """It is known by its name, such as ソニック・ウェポン."""
    if not (
        ability.use and ability.kind in ("spell", "art") and fold_key(ability.name).endswith(("ウェポン", "weapon"))
    ):
        return ability
    return replace(ability, use=replace(ability.use, run=changed(ability.use.run, _bind)))


def _bind(operation: AnyOperation) -> AnyOperation:
    if isinstance(operation, Apply) and any(bonus.figure == "damage" for bonus in operation.passive.bonuses):
        return replace(operation, on_weapon=True)
    return operation
