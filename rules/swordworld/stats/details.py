"""What the board and the map show of a Sword World combat."""

from rules.common.events import AbilityName, Word, total_of
from rules.common.names import Named
from rules.engine.details import Details, Field
from rules.engine.effects import effect_views
from rules.swordworld.model.abilities import abilities_of, specials_of
from rules.swordworld.model.edition import Edition
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import has_nothing_to_do
from rules.swordworld.stats import figures, weapon_figures
from rules.swordworld.stats.passives import Situation


def details(fight: Fight, who: Combatant, *, brief: bool = False) -> Details:
    initiative, marks = fight.edition.initiative(who), [*fight.edition.marks(fight, who)]
    if who.waiting:
        marks.append("waiting")
    if who.id in fight.state.acting and fight.edition.main_actions(fight, who) > 1:
        marks.append("fast_action")
    if who.weak_point_multiplier:
        marks.append("weak_point")
    found = Details(
        initiative=initiative,
        at=fight.field.write_place(who.at),
        mp=who.mp,
        max_mp=who.max_mp,
        slot=fight.order.slot_shown(who, initiative),
        to_act=who.id in fight.state.acting
        or (fight.order.is_still_to_act(fight, who) and not has_nothing_to_do(fight, who)),
        effects=effect_views(who, who.effects),
        marks=[*map(Word, marks)],
        items=supplies(who)[1],
        counters=dict(who.counters),
        cards={colour: dict(ranks) for colour, ranks in who.sheet.cards.items()},
        daily_uses={} if brief and who.side != "party" else _daily_uses(fight, who),
        xp=who.xp,
    )
    if not brief:
        found.figures = _figures(fight.edition, who)
        found.abilities = [AbilityName(name, who.body) for name in _abilities(fight, who)]
        found.specials = [one for one in specials_of(fight, who) if one.has_figures]
        found.note = " ".join(filter(None, [who.sheet.note, *_notes(fight, who)]))
    return found


def supplies(who: Combatant) -> tuple[int, dict[str, int]]:
    return who.mp, {item.name: item.count for item in who.sheet.items}


def _daily_uses(fight: Fight, who: Combatant) -> dict[str, int]:
    limits = {one.name: one.use.limit for one in abilities_of(fight, who) if one.use and one.use.limit}
    daily = {name: limit.times for name, limit in limits.items() if limit.per == "day"}
    return {name: max(0, times - len(who.uses.get(name, ()))) for name, times in daily.items()}


def _notes(fight: Fight, who: Combatant) -> list[str]:
    """The text of its specials that the bot cannot apply."""
    return [f"【{ability.name}】{ability.note}" for ability in specials_of(fight, who) if ability.note]


def _abilities(fight: Fight, who: Combatant) -> list[str]:
    usable = (one for one in abilities_of(fight, who) if one.kind != "item" and one.name not in who.passives)
    things: list[Named] = [*who.sheet.weapons, *usable, *who.passives.values()]
    return [one.name for one in things] + [one.name for one in who.part_sheet.on_hit if one.name]


def _figures(edition: Edition[Fight], who: Combatant) -> dict[str, int | str]:
    """Its present figures, without those of a monster's that nobody has given."""
    weapon, listed, sheet = weapon_figures.in_hand(who), who.part_sheet, who.sheet
    ranged = weapon_figures.holds_ranged_weapon(who)
    extra = total_of(weapon_figures.extra_damage(edition, who, Situation(weapon, ranged)))
    damage = (
        f"k{weapon.power or 0}{extra:+}@{weapon_figures.critical(edition, who, weapon, ranged=ranged)}"
        if weapon
        else listed.damage and listed.damage + (f"{extra:+}" if extra else "")
    )
    found: dict[str, tuple[object, int | str | None]] = {
        "accuracy": (
            weapon or listed.accuracy,
            total_of(weapon_figures.accuracy(edition, who, Situation(weapon, ranged))),
        ),
        "damage": (damage, damage),
        "evasion": (listed.evasion, total_of(figures.evasion(who))),
        "defence": (listed.defence, total_of(figures.defence(who))),
        "fortitude": (sheet.fortitude, total_of(figures.resistance(who, "fortitude"))),
        "willpower": (sheet.willpower, total_of(figures.resistance(who, "willpower"))),
        "move": (sheet.move, figures.move(who)),
    }
    further: dict[str, int | str] = {
        "magic_power": total_of(figures.magic_power(who)),
        "magic_defence": sheet.magic_defence,
        **{element: f"{-value:+}" for element, value in sheet.reductions.items()},
    }
    return {
        key: value
        for key, (given, value) in found.items()
        if value is not None and (given is not None or not who.monster)
    } | {key: value for key, value in further.items() if value}


def field(fight: Fight, seen: list[Combatant]) -> Field:
    overview = fight.field.overview(fight)
    overview.loot = [*fight.state.loot, *map(AbilityName, fight.state.nameless_loot)]
    return overview
