"""A combatant's spells, arts or items for menus and autocomplete, at a cost that does not grow with their number."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, filterfalse

from rules.abilities.model import Ability
from rules.common.events import Refused
from rules.common.names import split_list
from rules.engine.actions import Cast, Using
from rules.engine.uses import Extras, Uses
from rules.swordworld.abilities import arts
from rules.swordworld.actions.items import TooLittleMp
from rules.swordworld.ai.candidates import Surroundings, aimed_uses
from rules.swordworld.combat import declarations, turn
from rules.swordworld.combat.points import ranks_held
from rules.swordworld.model.abilities import abilities_of
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.stats import passives
from rules.swordworld.uses import declare_use, finding
from rules.swordworld.uses.metamagic import possible_expansions
from rules.swordworld.uses.offers import heals_nobody, on_offer

# These stop every spell of one class and timing alike.
_OF_THE_TURN = (
    turn.Hindered,
    turn.OtherHalfOwed,
    turn.NoActionAfterFullMove,
    declare_use.SpellAfterMove,
    declare_use.MinorSpellAfterMove,
)


@lru_cache(maxsize=8192)
def _kind_of(ability: Ability, typed: bool) -> str:
    return "skill" if ability.kind == "special" and not typed else finding.command_of(ability).command


class OfferedUses(Uses):
    def __init__(self, fight: Fight, who: Combatant, kind: str, *, typed: bool = False) -> None:
        self._fight, self._who, self._typed = fight, who, typed
        self._ways = {}
        self._around = Surroundings(fight, who)
        listed = [one for one in abilities_of(fight, who) if _kind_of(one, typed) == kind]
        self._on_offer = listed and [*on_offer(fight, who, listed)]
        # Heals of one kind and reach have the same patients.
        self._has_patient: dict[Hashable, bool] = {}

    @cached_property
    def _abilities(self) -> dict[str, list[Ability]]:
        by_name: dict[str, list[Ability]] = {}
        for ability in filterfalse(self._is_needless, self._on_offer):
            by_name.setdefault(ability.name, []).append(ability)
        return by_name

    @property
    def needless(self) -> list[str]:
        return [ability.name for ability in self._on_offer if self._is_needless(ability)]

    def every_way(self) -> Iterator[Using]:
        return chain.from_iterable(map(self._aimed, self._on_offer))

    def _is_needless(self, ability: Ability) -> bool:
        use = ability.use
        if self._typed or not (use and use.restores) or ability.note:
            return False
        sort = ability.kind, ability.passive, use.targets, use.restores
        if sort not in self._has_patient:
            self._has_patient[sort] = next(self._aimed(ability), None) is not None
        return not self._has_patient[sort]

    def _aimed(self, ability: Ability) -> Iterator[Using]:
        fight, who = self._fight, self._who
        for action in aimed_uses(fight, who, [ability], self._around):
            # An item keeps its bearer's own button, so that a second one meets its rule and not a missing menu.
            is_own_item = ability.kind == "item" and not action.target
            if self._typed or is_own_item or not heals_nobody(fight, who, ability, action.target):
                yield action

    def __getitem__(self, name: str) -> Sequence[Using]:
        if name not in self._ways:
            self._ways[name] = [action for ability in self._abilities[name] for action in self._aimed(ability)]
        return self._ways[name]

    def __contains__(self, name: object) -> bool:
        return name in self._abilities

    def __iter__(self) -> Iterator[str]:
        return iter(self._abilities)

    def __len__(self) -> int:
        return len(self._on_offer and self._abilities)

    def usable(self, names: Iterable[str]) -> Iterator[str]:
        """Once a spell is refused for the turn or for its MP, those like it that cost as much are not judged."""
        fight, who = self._fight, self._who
        is_off_turn = bool(fight.state.round) and who.id not in fight.state.acting
        is_preparing = fight.game.is_preparing(fight)
        refused_from: dict[object, int] = {}
        for name in names:
            ability = self._abilities[name][0]
            assert ability.use
            sort, mp = (ability.kind, ability.class_, ability.use.timing), ability.use.cost.mp
            if mp >= refused_from.get(sort, mp + 1) or (is_off_turn and ability.use.timing == ("main",)):
                continue
            # O4 would refuse it, whatever its target.
            if is_preparing and ability.kind == "spell" and "preparation" not in ability.use.timing:
                continue
            refusals = []
            for action in self[name]:
                if (objection := fight.objection(action)) is None:
                    yield name
                    break
                refusals.append(objection.refusal if isinstance(objection, Refused) else None)
            else:
                if ability.kind == "spell" and all(isinstance(one, _OF_THE_TURN) for one in refusals):
                    refused_from[sort] = 0
                elif all(isinstance(one, TooLittleMp) and one.cost <= mp for one in refusals):
                    refused_from[sort] = mp

    def has_figures(self, name: str) -> bool:
        return self._abilities[name][0].has_figures

    def extras(self, action: Using) -> Extras:
        ability, who = self._abilities[action.ability][0], self._who
        assert ability.use
        reach, expansions, feats = ability.use.targets, [], []
        if isinstance(action, Cast) and ability.kind in ("spell", "special"):
            expansions = [kind for kind in possible_expansions(ability.use) if self._expands(kind)]
            feats = [key for key, feat in who.passives.items() if self._goes_with(feat, ability)]
        is_for_one = reach.most in (None, 1) and not reach.has_shape
        takes_several = (
            (is_for_one and ("targets" in expansions or arts.is_art_of(ability, "alchemist")))
            or (reach.most not in (None, 1) and not reach.has_shape)
            or reach.group == "random"
        )  # fmt: skip
        aimed = dict.fromkeys(target for one in self[action.ability] for target in one.target)
        targets = list(aimed) if takes_several and len(aimed) > 1 else []
        most = {kind: 2 if kind == "power" else 5 for kind in expansions if kind != "targets"}
        named = split_list(action.feat or "") if isinstance(action, Cast) and not ability.use.cost.cards else []
        ranks = (rank for key in feats if key in named for rank in ranks_held(who, who.passives[key]))
        return Extras(targets, feats, most, [*dict.fromkeys(ranks)])

    def _expands(self, kind: str) -> bool:
        if kind == "power" and "expand_power" not in self._fight.edition.feats:
            return False
        return passives.has(self._who, f"expand_{kind}") or passives.has(self._who, "expand_all")

    def _goes_with(self, feat: Ability, ability: Ability) -> bool:
        """魔法拡大 and 魔法制御 are declared by using them, and 魔法収束 needs an area."""
        if not declarations.goes_with_spells(feat) or passives.is_lost(self._who, feat):
            return False
        if declarations.gives(feat, "magic_convergence"):
            return bool(ability.use and ability.use.targets.radius)
        implied = (
            "magic_control",
            *(f"expand_{kind}" for kind in ("all", "targets", "range", "time", "area", "certainty", "power")),
        )
        return not any(declarations.gives(feat, trait) for trait in implied)

    def mp_of(self, action: Using) -> int | None:
        return declare_use.check_use(self._fight, self._who, action).casting.cost or None
