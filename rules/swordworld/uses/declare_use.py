"""Declaring a spell, an art, an item or a special: which, at what, and at what cost (B17, B20, B29, B40)."""

from msgspec import Struct
from msgspec.structs import replace

from rules.abilities.model import Ability, Apply, Heal, Use
from rules.common.events import Mistake, Refusal, Word
from rules.common.names import choose, fold
from rules.engine.actions import Cast, UseItem, UseSkill, Using
from rules.engine.combatants.hiding import reveal
from rules.engine.combatants.roster import body_of
from rules.engine.combatants.typed_spells import note_typed
from rules.engine.details import Point, Shape
from rules.swordworld.abilities import arts
from rules.swordworld.actions import items
from rules.swordworld.attacks.attack_feats import require_fit
from rules.swordworld.combat import declarations, feat_requirements, limits, points, turn
from rules.swordworld.model import abilities
from rules.swordworld.model.battlefield import Route, standing_after
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting, DeclareAfterMove
from rules.swordworld.sheet.schema import Spell
from rules.swordworld.stats import passives, weapon_figures
from rules.swordworld.stats.ability_figures import is_herb, minor_class
from rules.swordworld.uses import art_rules, costs, finding, lasting
from rules.swordworld.uses.metamagic import Expanded, expand
from rules.swordworld.uses.reaching import may_reach


class SpellAfterMove(Refusal):
    rule = "B31"
    who: Combatant


class MinorSpellAfterMove(Refusal):
    rule = "B30"
    who: Combatant


class MagicBarred(Refusal):
    rule = "B17"
    who: Combatant
    cause: Word
    caster: Word


class LacksControl(Refusal):
    rule = "B40"
    who: Combatant


class OnlyInPreparation(Refusal):
    rule = "B30"
    ability: str


class OnlyOnSelf(Refusal):
    rule = "B21"
    ability: str


class TooManyTargets(Refusal):
    rule = "B21"
    ability: str
    most: int


class HerbTakesTime(Refusal):
    rule = "B29"
    item: str


class ItemOutOfReach(Refusal):
    rule = "B29"
    who: Combatant
    target: Combatant


class Plan(Struct):
    casting: Casting
    # What the sheet is to list from now on, if that is new or changed.
    learnt: Spell | None
    route: Route | None
    # The limited move that brings it into range.
    step: Route | None
    # The feats that it declares, itself among them if it is one.
    declared: list[str]


def check_use(fight: Fight, who: Combatant, action: Using) -> Plan:
    if isinstance(action, UseItem):
        _reject_stone(who, action.name)
    known, unlisted, learnt = finding.find(fight, who, action)
    # Only /cast has the options for aiming, paying and expanding.
    cast = action if isinstance(action, Cast) else Cast(who.id, known.name, action.target)
    stones = items.find_stones(fight, who, cast.stone) if cast.stone else []
    stone = stones[0] if stones else None
    rank = points.rank_of(who, known, _typed_rank(action))
    several = len(action.target) > 1 and len({fight.get(target).body for target in action.target}) > 1
    ability = finding.as_used(fight, known, action, rank, several=several)
    if unlisted:
        finding.require_known(fight, who, ability)
    if stone or ability.kind == "item":
        items.require_item(fight, who, stone or items.carried(who, ability.name))
    _require_conditions(fight, who, known, ability, action)
    named = _named_feats(fight, who, cast.feat) if cast.feat else []
    if named and any(declarations.gives(feat, "magic_convergence") for feat in named):
        ability = _aimed(ability, radius=0, most=None)

    targets, centre = _aim(fight, who, ability, cast)
    ability, multiplier, rolls, expansions = _for_all(fight, who, ability, cast, targets)
    if expansions or cast.spare:
        named += declarations.drawn_on(fight, who, [*expansions, "magic_control"] if cast.spare else expansions)
    stance = [known] if abilities.is_stance(known) else []
    counted = declarations.declared_feats(fight, who, named + stance, _typed_rank(action)) if named or stance else []
    feat_requirements.require(fight, who, named + stance)
    feats = [feat.name for feat in counted if feat in named] if counted else []
    casting = Casting(who.id, ability, [one.id for one in targets], stone=stone.name if stone else None, rank=rank)
    casting.further_stones = [one.name for one in stones[1:]]
    casting.cost, casting.rolls = costs.mp_of(who, ability) * multiplier, rolls
    casting.rerolls_power = "expand_power" in expansions
    casting.centre, casting.spare, casting.weapon = centre, cast.spare, cast.weapon
    casting.bonus, casting.at_fallen = getattr(action, "bonus", 0), any(one.fallen for one in targets)
    step = _require_range(fight, who, casting)
    if cast.spare and not passives.has(who, "magic_control"):
        fight.refuse(LacksControl(who))
    if named and not cast.spare and any(declarations.gives(feat, "magic_control") for feat in named):
        casting.spare = _friends_in_the_way(fight, standing_after(who, step), casting)
    fight.field.check_sparing(fight, casting)
    costs.require(fight, who, casting)
    route = None
    if casting.reach.shape == "breakthrough":
        aim = centre or fight.field.position(fight, targets[0])
        route = fight.field.plan_breakthrough(fight, who, aim, None, casting.reach.range)._replace(pace="normal")
    casting.feats = feats
    if feats and (due := declarations.mp_due(fight, who, declarations.feats_named(fight, who, feats))):
        items.require_mp(fight, who, due + items.own_share(who, casting.cost, *casting.stones))
    fight.edition.check_use(fight, who, casting)
    if not (action.target or cast.at):
        _require_a_patient(fight, who, casting)
    is_declared = stance and declarations.is_declared(known)
    return Plan(casting, learnt, route, step, [*feats, known.name] if is_declared else [*feats])


def _friends_in_the_way(fight: Fight, who: Combatant, casting: Casting) -> list[int]:
    """Whom Magic Control spares when it is declared with nobody named."""
    if not (casting.use.harmful and fight.field.finds_targets(casting.reach)):
        return []
    return [one.id for one in may_reach(fight, who, casting) if one.side == who.side and fight.sight.sees(one)]


def _typed_rank(action: Using) -> str | None:
    return None if isinstance(action, UseItem) else action.rank


def _require_a_patient(fight: Fight, who: Combatant, casting: Casting) -> None:
    """A cure that names nobody is not spent on those who have nothing for it to cure."""
    if cure := lasting.only_cure(casting.use):
        reached = filter(fight.sight.sees, may_reach(fight, who, casting))
        if not any(lasting.finds_something(fight, one, cure) for one in reached):
            raise Mistake("nothing-to-cure", ability=casting.ability.name)


def _reject_stone(who: Combatant, name: str) -> None:
    """Where the name is a mana stone's, and no other item's."""
    if any(item.mana is not None for item in who.sheet.items):
        named = [item for item in who.sheet.items if fold(name) in fold(item.name)]
        if named and (item := choose(name, {one.name: one for one in named})).mana is not None:
            raise Mistake("stone-needs-spell", item=item.name)


def _use_of(ability: Ability) -> Use:
    assert ability.use
    return ability.use


def _aimed(ability: Ability, **changes: int | None) -> Ability:
    use = _use_of(ability)
    return replace(ability, use=replace(use, targets=replace(use.targets, **changes)))


def _require_conditions(fight: Fight, who: Combatant, known: Ability, ability: Ability, action: Using) -> None:
    """Its time, its weapon and its limits. B31: a spell needs a limited move, and all else goes with a normal one."""
    use, is_spell = _use_of(ability), ability.kind == "spell"
    if use.is_minor:
        free = fight.edition.declaring_is_free and abilities.is_stance(known)
        turn.require_minor(fight, who, minor_class(who.sheet, ability), free=free)
    else:
        kind = "cast" if ability.kind in ("spell", "special") else "other"
        turn.require_main(fight, who, kind, SpellAfterMove(who) if is_spell else None)
    if is_spell:
        _require_voice(fight, who, ability)
    if is_spell and turn.has_moved_too_far_to_cast(fight, who):
        fight.refuse(MinorSpellAfterMove(who) if isinstance(action, UseSkill) else SpellAfterMove(who))
    if fight.state.round and _use_of(known).timing == ("preparation",):
        fight.refuse(OnlyInPreparation(ability.name))
    if fight.state.round and is_herb(who, ability):
        fight.refuse(HerbTakesTime(ability.name))
    if use.weapons:
        held = weapon_figures.in_hand(who)
        require_fit(fight, ability, held, ranged=weapon_figures.holds_ranged_weapon(who))
    if refusal := limits.refusal_of(fight, who, ability):
        fight.refuse(refusal)
    art_rules.require(fight, who, ability)


def _require_voice(fight: Fight, who: Combatant, spell: Ability) -> None:
    """What forbids casting may name the classes that it is for. Silence is nothing to one who needs no voice."""
    if not (found := passives.sources(who, ("cannot_cast",))):
        return
    class_ = minor_class(who.sheet, spell)
    for source in found:
        barred = [trait.subject for trait in passives.traits_in([source], "cannot_cast")]
        if None in barred and not (source.label == "silenced" and passives.has(who, "silent_casting")):
            fight.refuse(turn.Hindered(who, source.label, Word("cannot_cast")))
        elif class_ and class_ in barred:
            fight.refuse(MagicBarred(who, source.label, Word(class_)))


def _named_feats(fight: Fight, who: Combatant, names: str) -> list[Ability]:
    named = declarations.find_feats(fight, who, names)
    if idle := [feat for feat in named if not declarations.goes_with_spells(feat)]:
        raise Mistake("feat-not-declared", feat=Word(idle[0].name))
    return named


def _aim(fight: Fight, who: Combatant, ability: Ability, cast: Cast) -> tuple[list[Combatant], Point | None]:
    use, targets = _use_of(ability), [*map(fight.get, cast.target)]
    reach = use.targets
    if reach.is_for_a_group:
        return [], None
    if reach.group == "random":
        return targets, None
    if reach.shape == "self" and not reach.radius:
        if ability.kind != "art" or all(target.body == who.body for target in targets):
            return [who], None
        fight.refuse(OnlyOnSelf(ability.name))
        return targets, None
    if fight.field.finds_targets(reach):
        if reach.shape == "self":
            return [], fight.field.position(fight, who)
        if cast.at:
            return targets, fight.field.locate(fight, cast.at)
    targets = targets or (fight.sight.find(cast.at) if cast.at else [])
    if not targets and use.harmful and (use.attacks or not reach.is_open):
        raise Mistake("needs-target")
    if reach.group == "body" and not reach.has_shape:
        return list({one.body: one for one in targets or [who]}.values()), None
    if reach.group == "parts" and not reach.has_shape:
        parts = {part.id: part for one in targets or [who] for part in body_of(fight, one)}
        return [part for part in parts.values() if not part.fallen] or targets, None
    for_one = not reach.has_shape and reach.most in (None, 1) and not cast.expand
    if for_one and len(targets) > 1 and (ability.kind == "item" or len({one.body for one in targets}) == 1):
        # A whole monster was named. What leaves no wound needs only one part.
        if use.attacks or use.find(Heal) or ability.kind == "item":
            raise Mistake("which-target", names=targets)
        targets = targets[:1]
    return targets or [who], None


def _for_all(fight: Fight, who: Combatant, ability: Ability, cast: Cast, targets: list[Combatant]) -> Expanded:
    """The ability as it takes in all the targets, what its MP is multiplied by, and how many checks it rolls."""
    use = _use_of(ability)
    reach, counted = use.targets, len(targets)
    if any(isinstance(one, Apply) and one.on_weapon for one in use.run):
        # Each weapon is a target. A wrong guess at a disguised foe's weapon is not answered with the right name.
        chosen = cast.weapon if all(map(fight.sight.sees_abilities, targets)) else None
        counted = sum(len(fight.edition.weapons_for_effect(target, chosen)) for target in targets)
    if reach.has_shape or reach.most == 0 or reach.group == "random" or counted <= (reach.most or 1):
        counted = 1
    elif arts.is_art_of(ability, "alchemist"):
        cards = tuple((colour, count * counted) for colour, count in use.cost.cards)
        ability, counted = replace(ability, use=replace(use, cost=replace(use.cost, cards=cards))), 1
    elif reach.group == "parts" and ability.kind != "spell" and len({one.body for one in targets}) == 1:
        return Expanded(ability, counted, 1)
    elif ability.kind not in ("spell", "special") or (reach.most or 1) > 1:
        fight.refuse(TooManyTargets(ability.name, reach.most or 1))
        counted = 1
    return expand(fight, who, ability, cast.expand, counted)


def _require_range(fight: Fight, who: Combatant, casting: Casting) -> Route | None:
    """Returns the limited move that brings it into range, if one is needed."""
    reach = casting.reach
    if reach.group == "random" and not casting.targets:
        return None
    if reach.is_open or reach.is_for_a_group:
        return None
    if casting.ability.kind != "item" or reach.range != 0:
        return fight.field.check_range(fight, who, casting)
    for target in map(fight.get, casting.targets):
        if not fight.field.in_touch(fight, who, target):
            fight.refuse(ItemOutOfReach(who, target))
    return None


def use(fight: Fight, who: Combatant, action: Using, plan: Plan) -> None:
    if plan.step:
        turn.step_then(fight, who, plan.step, action)
        return
    turn.begin(fight, who)
    casting = plan.casting
    if isinstance(action, Cast) or (casting.use.harmful and casting.targets != [who.id]):
        reveal(fight, who)
    abilities.keep(fight, casting.ability.name)
    if plan.learnt:
        _learn(fight, who, plan.learnt, typed=isinstance(action, Cast) and bool(action.figures))
    if not casting.targets and casting.use.harmful:
        enemies = (one for one in may_reach(fight, who, casting) if one.side != who.side)
        casting.meant_for = [one.id for one in enemies if not (one.fallen or one.hidden)]
    declarations.choose_ranks(fight, who, casting.feats, _typed_rank(action))
    declarations.note_declared(fight, who, plan.declared)
    fight.edition.note_use(fight, who, casting)
    if casting.use.is_minor:
        fight.do_next(casting)
    elif plan.route:
        casting.path_from = plan.route.start
        walk = fight.field.set_out(fight, who, plan.route, breakthrough=True)
        fight.do_next(walk, DeclareAfterMove(who.id, [casting]))
    else:
        adds_attack = casting.feats and any(
            declarations.gives(one, "adds_spell") for one in declarations.feats_named(fight, who, casting.feats)
        )
        turn.declare(fight, who, [casting], "attack" if adds_attack else None)


def _learn(fight: Fight, who: Combatant, spell: Spell, *, typed: bool) -> None:
    if typed:
        note_typed(fight, who, who.spells, spell)
    home = who.part_sheet if any(old.name == spell.name for old in who.part_sheet.spells) else who.sheet
    home.spells = [*(old for old in home.spells if old.name != spell.name), spell]
    fight.known.pop(who.id, None)


def preview_area(fight: Fight, action: Cast) -> tuple[list[Combatant], Shape | None]:
    plan = check_use(fight, fight.get(action.actor), action)
    who, casting = standing_after(fight.get(action.actor), plan.step), plan.casting
    if not casting.use.harmful:
        return [], None
    if fight.field.finds_targets(casting.reach):
        return may_reach(fight, who, casting), fight.field.outline(fight, who, casting)
    if casting.reach.is_for_a_group or casting.reach.group == "random":
        return may_reach(fight, who, casting), None
    return [], None
