"""Declared feats: finding one, how many a turn allows, what it changes and what it risks (B30)."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from rules.abilities.costs import Cost
from rules.abilities.model import Ability, AnyOperation, Apply, Bonus, Passive, Trait, Trigger, Use
from rules.common.events import AbilityName, Refusal, Word
from rules.common.names import choose, fold, split_list
from rules.swordworld.abilities.flat_passives import joined
from rules.swordworld.abilities.variants import variant
from rules.swordworld.combat import damage, effects, limits, points, turn
from rules.swordworld.model.abilities import is_stance, keep, shelf_of
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting
from rules.swordworld.sheet.feats import feat_key
from rules.swordworld.stats import passives
from rules.swordworld.stats.granted import feat_of, servers_name, under_rules
from rules.swordworld.stats.passives import Source

# No attack or casting uses these, so a declared bonus to one lasts until the next turn, as a risk does.
_GUARDS = (
    "evasion",
    "defence",
    "magic_defence",
    "fortitude",
    "willpower",
    "resistance",
    "reactive_checks",
    "damage_taken",
)
_OF_SPELLS = ("casting", "magic_damage", "magic_power")


class LacksFeat(Refusal):
    rule = "B30"
    who: Combatant
    feat: Word


class SecondFeat(Refusal):
    rule = "B30"
    who: Combatant
    feat: Word


class FeatNeedsLevel(Refusal):
    rule = "B30"
    who: Combatant
    feat: Word
    classes: list[Word]
    level: int


class Declaration(NamedTuple):
    # What it changes of the attack or the casting that it is declared for.
    changes: Passive
    # What its user bears until their next turn.
    stance: tuple[Bonus, ...]


def is_declared(feat: Ability) -> bool:
    return feat.use is not None and "declared" in feat.use.timing


@lru_cache(maxsize=1024)
def declaration_of(feat: Ability) -> Declaration:
    """Whatever else it runs, such as damage or a condition, is done to whoever the attack hits."""
    if not (feat.use and is_declared(feat)):
        return Declaration(Passive(), ())
    own = [one for one in feat.use.run if isinstance(one, Apply) and _is_for_its_user(one)]
    riders: tuple[AnyOperation, ...] = tuple(one for one in feat.use.run if one not in own)
    changes = joined([*(one.passive for one in own), Passive(triggers=(Trigger("hit", riders),) if riders else ())])
    guards = tuple(bonus for bonus in changes.bonuses if bonus.figure in _GUARDS)
    changes = replace(changes, bonuses=tuple(bonus for bonus in changes.bonuses if bonus not in guards))
    return Declaration(changes, guards + feat.use.risk)


def _is_for_its_user(operation: Apply) -> bool:
    return not operation.condition and (operation.rounds is None or not Use(run=(operation,)).harmful)


@lru_cache(maxsize=8192)
def gives(feat: Ability, trait: str) -> bool:
    """Whether it has that trait, when declared or always."""
    return bool(traits_of(feat, trait))


def traits_of(feat: Ability, trait: str) -> list[Trait]:
    return [one for one in (*declaration_of(feat).changes.traits, *feat.passive.traits) if one.name == trait]


@lru_cache(maxsize=1024)
def _shapes_spells(feat: Ability) -> bool:
    """Whether it narrows, controls or expands them."""
    traits = (*declaration_of(feat).changes.traits, *feat.passive.traits)
    return any(trait.name.startswith(("magic_con", "expand_")) for trait in traits)


def drawn_on(fight: Fight, who: Combatant, traits: Iterable[str]) -> list[Ability]:
    """The feats that a spell declares by using those traits, and that have not been declared yet this turn."""
    keys = {"expand_all" if name.startswith("expand_") and "expand_all" in who.passives else name for name in traits}
    earlier = turn.turn_of(fight, who).feats
    return [feat for key, feat in who.passives.items() if key in keys and is_declared(feat) and key not in earlier]


@lru_cache(maxsize=1024)
def goes_with_spells(feat: Ability) -> bool:
    changes = (bonus.figure for bonus in declaration_of(feat).changes.bonuses)
    return gives(feat, "adds_spell") or _shapes_spells(feat) or any(one in _OF_SPELLS for one in changes)


@lru_cache(maxsize=1024)
def goes_with_attacks(feat: Ability) -> bool:
    """Whether it is declared, and for more than spells."""
    bonuses = declaration_of(feat).changes.bonuses
    is_for_spells = _shapes_spells(feat) or (bonuses and all(one.figure in _OF_SPELLS for one in bonuses))
    return is_declared(feat) and not (is_for_spells or is_stance(feat))


def most_targets(feats: Iterable[Ability]) -> int:
    """How many one roll to hit goes at. A feat that says all stops at 99."""
    most = 1
    for feat in feats:
        if feat.use and feat.use.targets.most is not None:
            most = max(most, feat.use.targets.most or 99)
    return most


def find_feats(fight: Fight, who: Combatant, names: str | None) -> list[Ability]:
    return [_find_feat(fight, who, name) for name in split_list(names or "")]


def _find_feat(fight: Fight, who: Combatant, name: str) -> Ability:
    """By its own name, on the sheet or not."""
    own = who.passives
    if who.fallen_parts:
        own = {key: feat for key, feat in own.items() if not passives.is_lost(who, feat)}
    key = name if name in own else feat_key(name)
    if key and key in own:
        return own[key]
    if key and (feat := feat_of(shelf_of(fight), key)):
        # O36: a higher grade is learnt on top of the lower ones.
        is_outgrown = any(higher[:-2] == key.removesuffix("_2") and higher > key for higher in own)
        if not (is_outgrown or passives.has(who, key)):
            fight.refuse(LacksFeat(who, Word(key)))
        return under_rules(fight.edition, feat)
    for lost in who.passives.keys() - own.keys():
        if fold(lost) == fold(name):
            fight.refuse(LacksFeat(who, Word(lost)))
            return who.passives[lost]
    return choose(name, own)


def feats_named(fight: Fight, who: Combatant, names: Iterable[str]) -> list[Ability]:
    """Those of a declaration that has been accepted, which the GM may have allowed without the feat."""
    found = []
    for name in names:
        if feat := who.passives.get(name) or feat_of(shelf_of(fight), name):
            found.append(_at_its_rank(fight, who, under_rules(fight.edition, feat)))
    return found


def _at_its_rank(fight: Fight, who: Combatant, feat: Ability) -> Ability:
    return variant(feat, _rank(fight, who, feat)) if feat.use and feat.use.cost.cards else feat


def _rank(fight: Fight, who: Combatant, feat: Ability) -> str:
    """Of the cards that it was declared with or, until it is, of the lowest held."""
    return turn.turn_of(fight, who).ranks.get(feat.name) or points.rank_of(who, feat)


def choose_ranks(fight: Fight, who: Combatant, names: Sequence[str], typed: str | None) -> None:
    """Notes the rank of cards that each feat will spend. One that lasts the turn keeps its first."""
    if names:
        turn.begin(fight, who).ranks.update(_ranks_chosen(fight, who, names, typed))


def supposing_ranks(fight: Fight, who: Combatant, names: Iterable[str], typed: str | None) -> Fight:
    """Returns a view of the fight, only to be read, as if the feats had been declared with that rank."""
    if not (ranks := _ranks_chosen(fight, who, names, typed)):
        return fight
    now, supposed = turn.turn_of(fight, who), copy(fight)
    supposed.state = replace(fight.state, turns=fight.state.turns | {who.body: replace(now, ranks=now.ranks | ranks)})
    return supposed


def _ranks_chosen(fight: Fight, who: Combatant, names: Iterable[str], typed: str | None) -> dict[str, str]:
    earlier = turn.turn_of(fight, who).feats
    return {
        feat.name: points.rank_of(who, feat, typed)
        for feat in feats_named(fight, who, names)
        if feat.use and feat.use.cost.cards and not (_lasts_the_turn(fight, feat) and feat.name in earlier)
    }


def sources_of(fight: Fight, who: Combatant, names: Iterable[str]) -> list[Source]:
    return [
        Source(AbilityName(feat.name, who.body), declaration_of(feat).changes, feat.element)
        for feat in feats_named(fight, who, names)
    ]


def _require_costs(fight: Fight, who: Combatant, feats: Sequence[Ability], typed_rank: str | None) -> None:
    """Each is counted on top of those before it, and of the uses that are declared and not yet paid for."""
    earlier = turn.promised(fight, who)
    for feat in feats:
        if feat.use and (feat.use.cost != Cost() or feat.use.needs) and not _is_paid(fight, who, feat):
            rank = points.rank_of(who, feat, typed_rank)
            points.require(fight, who, feat.use.cost, rank, feat.use.needs, earlier)
            earlier.append(Casting(who.id, feat, [], rank=rank))


def declared_feats(fight: Fight, who: Combatant, named: Sequence[Ability], rank: str | None = None) -> list[Ability]:
    """Those that count for this action, refusing one too many. Each part of a monster declares for itself."""
    names = turn.turn_of(fight, who).feats
    earlier = feats_named(fight, who, names) if names and not who.is_part else []
    if not (earlier or named):
        return []
    new = [feat for at, feat in enumerate(named) if is_declared(feat) and _is_anew(fight, feat, named[:at])]
    earlier = [feat for feat in earlier if not (_lasts_the_turn(fight, feat) and feat in new)]
    if new:
        turn.require_able(fight, who, "cannot_declare")
    if new and fight.edition.declaring_is_minor:
        turn.require_able(fight, who, "no_minor_actions")
    for feat in new:
        if not _is_paid(fight, who, feat) and (refusal := limits.refusal_of(fight, who, feat)):
            fight.refuse(refusal)
    _require_costs(fight, who, new, rank)
    counted = _counted([*earlier, *new])
    most = most_declarations(who, counted) if len(earlier) + len(new) > 1 else 1
    if new and len(counted) > most:
        fight.refuse(_one_too_many(who, counted))
    lasting = [feat for feat in earlier if goes_with_attacks(feat) and not gives(feat, "adds_spell")]
    lasting = lasting if fight.edition.declarations_last else []
    return [*lasting, *new][-max(most, len(new)) :]


def _lasts_the_turn(fight: Fight, feat: Ability) -> bool:
    return fight.edition.declarations_last or _shapes_spells(feat)


def _is_anew(fight: Fight, feat: Ability, before: Sequence[Ability]) -> bool:
    """Where a declaration covers one attack, naming it again declares it for the next."""
    is_for_one_attack = not fight.edition.declarations_last and goes_with_attacks(feat) and not goes_with_spells(feat)
    return is_for_one_attack or all(feat.name != other.name for other in before)


def _counted(feats: list[Ability]) -> list[Ability]:
    """One for each declaration that they use up."""
    shared = [feat for feat in feats if gives(feat, "shared_declaration")]
    return [feat for feat in feats if not (feat in shared or gives(feat, "free_declaration"))] + shared[:1]


def _lacking_classes(who: Combatant, source: Source) -> list[Trait]:
    """The classes and levels that it asks for, if none is met. Whoever has figures in place of classes needs none."""
    needed, classes = passives.traits_in([source], "needs_class"), who.sheet.classes
    is_met = not classes or any(classes.get(one.subject or "", 0) >= max(1, one.amount) for one in needed)
    return [] if is_met else needed


def _allowance(source: Source, feats: Sequence[Ability]) -> int:
    """One for magic holds only where one of the feats is for spells."""
    allowances = passives.traits_in([source], "declarations")
    usable = (one for one in allowances if one.subject != "magic" or any(map(goes_with_spells, feats)))
    return max((one.amount or 2 for one in usable), default=1)


def most_declarations(who: Combatant, feats: Sequence[Ability]) -> int:
    """Allowances do not add up."""
    found = passives.sources(who, ("declarations",))
    return max((_allowance(one, feats) for one in found if not _lacking_classes(who, one)), default=1)


def _one_too_many(who: Combatant, feats: Sequence[Ability]) -> Refusal:
    for source in passives.sources(who, ("declarations",)):
        if (needed := _lacking_classes(who, source)) and _allowance(source, feats) >= len(feats):
            classes = [Word(one.subject) for one in needed]
            return FeatNeedsLevel(who, source.label, classes, max(1, needed[0].amount))
    return SecondFeat(who, Word(feats[0].name))


def note_declared(fight: Fight, who: Combatant, names: Sequence[str]) -> None:
    if names:
        now = turn.begin(fight, who)
        lasting = {feat.name for feat in feats_named(fight, who, now.feats) if _lasts_the_turn(fight, feat)}
        now.feats += [name for name in names if name not in lasting]


def _is_paid(fight: Fight, who: Combatant, feat: Ability) -> bool:
    return fight.edition.declarations_last and who.paid_in.get(feat.name) == fight.state.round


def mp_due(fight: Fight, who: Combatant, feats: Iterable[Ability]) -> int:
    return sum(feat.use.cost.mp for feat in feats if feat.use and not _is_paid(fight, who, feat))


def commit(fight: Fight, who: Combatant, names: Iterable[str]) -> None:
    """Spends their costs and uses, and takes their risks until the next turn, as the action is rolled."""
    for feat in feats_named(fight, who, names):
        if fight.library:
            keep(fight, servers_name(fight.library, feat.name))
        if feat.use and (feat.use.limit or feat.use.cost != Cost()) and not _is_paid(fight, who, feat):
            who.paid_in[feat.name] = fight.state.round
            limits.note_use(fight, who, feat)
            damage.set_mp(fight, who, who.mp - feat.use.cost.mp)
            points.pay(fight, who, feat.use.cost, _rank(fight, who, feat))
        stance = declaration_of(feat).stance
        if stance and not (_lasts_the_turn(fight, feat) and any(effect.name == feat.name for effect in who.effects)):
            effects.add(
                fight, who, Effect.of(feat.name, Passive(stance), until="next_turn", slot=feat.slot), stacks=True
            )


def begin_casting(fight: Fight, who: Combatant, names: Sequence[str]) -> None:
    """What the feats change is in force until `end_casting`."""
    commit(fight, who, names)
    for feat in feats_named(fight, who, names):
        who.effects.append(Effect.of(feat.name, declaration_of(feat).changes, until="cast"))


def end_casting(who: Combatant) -> None:
    if who.effects:
        who.effects = [effect for effect in who.effects if effect.until != "cast"]
