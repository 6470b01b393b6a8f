"""What automatic play chooses in Sword World, as docs/assistant.md describes it."""

from math import floor

import pytest

from tests.support.stage import HERO, MAGE, ORC, SWORD, field
from tests.support.swordworld_odds import dice_mean, power_mean, roll_beats_fixed

CURE = {"name": "Cure", "mp": 2, "heal": 10, "range": 10}
AWAKEN = {"name": "Rouse", "mp": 2, "range": 10, "wakes": True}
BOLT = {"name": "Bolt", "mp": 2, "damage": "2d+13", "range": 30}
KEEN = {"name": "Keen", "mp": 2, "power": 30, "critical": 3, "resist": "sure", "element": "fire"}
WARD = {"name": "Ward", "mp": 2, "rounds": 5, "modifiers": {"defence": 1}}
HEX = {"name": "Hex", "mp": 2, "rounds": 5, "modifiers": {"evasion": -1}}
BOW = {"name": "Bow", "category": "bow", "power": 20, "range": 30}
STRONG = SWORD | {"damage_bonus": 20}
FRIEND = HERO | {"name": "Friend", "at": [0, 2], "hp": 60, "initiative": 1}
GIANT = ORC | {"hp": 999}
IMP = GIANT | {"name": "Imp", "at": [2, 1]}
HEALER = {"classes": {"priest": 3}, "weapons": []}
KNOWN = "/gm set target:Orc known:true"
BOTH_KNOWN = "/gm set target:Orc,Imp known:true"
# Hero is in a melee with the Orc, as the next round opens.
ENGAGED = f"!dice 1 2\n/attack target:Orc\n/gm next\n!dice {'4 ' * 60}"
HIT, THROUGH = roll_beats_fixed(5, 4), roll_beats_fixed(5, 6)


def caster(spell):
    return {"classes": {"high_sorcerer": 3}, "weapons": [], "spells": [BOLT | spell]}


def case(name, worth, hero, foes=(GIANT,), script=KNOWN, friends=()):
    return pytest.param(worth, hero, list(foes), script, list(friends), id=name)


def friend_at(name, worth, hero, hp):
    return case(name, worth, HEALER | hero, script=f"/gm set target:Friend hp:{hp}", friends=[FRIEND])


WILFUL = GIANT | {"willpower": 6, "reductions": {"fire": 3}}
WORTHS = [
    case("a blow", roll_beats_fixed(5, 6) * power_mean(20, 23), {"weapons": [STRONG]}, [GIANT | {"evasion": 6}]),
    case(
        "a blow at an unknown foe, taken for an even match",
        roll_beats_fixed(7, 6) * power_mean(20, 27 - 4),
        {"weapons": [STRONG], "classes": {"fighter": 5}},
        [GIANT | {"evasion": 30, "defence": 30}],
        "",
    ),
    case("Power Attack", HIT * power_mean(20, 15), {"feats": ["power_attack_2"]}),
    case(
        "two weapons",
        2 * roll_beats_fixed(3, 0) * power_mean(20, 3),
        {"feats": ["ambidexterity"]},
        [GIANT | {"evasion": 0}],
    ),
    case(
        "a sweep at the wounded and the unhurt",
        (1.625 + 1) * roll_beats_fixed(3, 0) * power_mean(20, 3),
        {"feats": ["sweep"], "weapons": [SWORD | {"hands": 2}]},
        [GIANT | {"evasion": 0}, IMP | {"evasion": 0}],
        "!dice 1 1\n/attack target:Orc\n!dice 6 5\n/attack actor:Imp target:Hero\n/gm next\n"
        f"{BOTH_KNOWN}\n/gm set target:Imp hp:400\n!dice {'4 ' * 60}",
    ),
    case("a sure spell", 17, caster({"resist": "sure", "element": "fire"}), [WILFUL]),
    case("a shortened spell", 20, caster({"resist": "shorten"}), [WILFUL]),
    case("a negated spell", THROUGH * 17, caster({"resist": "negate", "element": "fire"}), [WILFUL]),
    case("a halved spell", THROUGH * 17 + (1 - THROUGH) * (10 - 3), caster({"element": "fire"}), [WILFUL]),
    case("a physical spell", dice_mean(13 - 2), caster({"resist": "sure", "physical": True})),
    case(
        "a spell with a power",
        power_mean(30, 5 - 3, critical=8),
        caster({}) | {"spells": [KEEN]},
        [WILFUL],
    ),
    case(
        "a spell at an unknown foe",
        roll_beats_fixed(5, 4) * 20,
        caster({"resist": "negate"}),
        [GIANT | {"willpower": 30}],
        "",
    ),
    case(
        "an area",
        20 + 15,
        caster({"resist": "sure", "radius": 1, "element": "fire"}),
        [GIANT, IMP | {"reductions": {"fire": 5}}],
        BOTH_KNOWN,
    ),
    case(
        "an area that takes only one",
        20,
        caster({"resist": "sure", "radius": 1, "element": "fire", "max_targets": 1}),
        [GIANT, IMP | {"reductions": {"fire": 5}}],
        f"{BOTH_KNOWN}\n!dice 2 2 2 2 2",
    ),
    case("a line", 40, caster({"resist": "sure", "shape": "pierce"}), [GIANT, IMP | {"at": [9, 0]}], BOTH_KNOWN),
    friend_at("a cure at half HP", power_mean(10, 5, 13), {"spells": [CURE]}, 30),
    friend_at("a cure above a third", power_mean(10, 5, 13), {"spells": [CURE]}, 21),
    friend_at("a cure at a third", 3 * power_mean(10, 5, 13), {"spells": [CURE]}, 20),
    friend_at("a cure that would overflow", 60 - 25, {"spells": [CURE], "magic_power": 50}, 25),
    friend_at("a cure on the fallen", power_mean(10, 5, 13), {"spells": [CURE]}, 0),
    friend_at("a potion", power_mean(20, 0, 13), {"items": [{"name": "Potion", "heal": 20}]}, 30),
    friend_at("Awaken", 1.5 * 60, {"spells": [AWAKEN]}, 0),
    case("a shake", 0.75 * 60, HEALER, script="/gm effect target:Friend condition:asleep", friends=[FRIEND]),
]


@pytest.mark.parametrize(("worth", "hero", "foes", "script", "friends"), WORTHS)
async def test_each_choice_is_valued_in_expected_hp(table, begin, request, worth, hero, foes, script, friends):
    """It is weighed against a spell of known mean that costs 1 MP, first a little worse and then a little better."""
    target_priority = 1.625 if "sweep" in request.node.name else 1
    below, above = floor(2 * worth / target_priority - 0.05) / 2, floor(2 * worth / target_priority + 1.05) / 2
    for mean in (below, above):
        dice = f"2d{int(mean - 7):+}" if mean.is_integer() else f"1d6{int(mean - 3.5):+}"
        rival = {"name": "Rival", "mp": 1, "damage": dice, "resist": "sure", "check": 1, "special": True}
        actor = HERO | hero | {"mp": 9, "spells": [*hero.get("spells", []), rival]}
        await table.send(f"!channel {mean}")
        answer = await begin([actor, *friends], foes, f"{script}\n/gm auto")
        assert (field(answer, "Hero", "mp") == 8) == (mean == above), answer["text"]


@pytest.mark.parametrize(("hp", "dealt"), [(11, 13), (10, 9), (9, 9)])
async def test_a_drawback_is_taken_only_above_half_hp(begin, hp, dealt):
    answer = await begin([HERO | {"feats": ["power_attack"]}], [GIANT], f"/gm set target:Hero hp:{hp}\n/gm auto")
    assert field(answer, "Orc") == 999 - dealt


async def test_it_takes_its_best_weapon_that_it_has_not_dropped(table, begin):
    weapons = [SWORD | {"power": 0}, SWORD | {"name": "Best", "power": 30}, SWORD | {"name": "Next"}, {"name": "Pole"}]
    assert field(await begin([HERO | {"weapons": weapons}], [GIANT], "/gm auto"), "Orc") == 999 - 11
    answer = await table.play("/gm undo\n/equip weapon:Best\n/equip weapon:Sword old:drop\n/gm auto")
    assert field(answer, "Orc") == 999 - 9


@pytest.mark.parametrize(
    ("hero", "friend", "hp", "after"),
    [
        ({"spells": [CURE]}, {}, 31, 31),
        ({"spells": [CURE]}, {"conditions": ["prone"]}, 31, 31),
        ({"spells": [CURE]}, {"kind": "golem"}, 30, 30),
        ({"spells": [CURE | {"shape": "self"}]}, {}, 30, 30),
        ({"spells": [CURE | {"shape": "self", "radius": 3}]}, {}, 30, 39),
        ({"spells": [CURE], "mp": 2}, {}, 30, 39),
        ({"spells": [CURE], "mp": 1}, {}, 30, 30),
        ({"spells": [CURE], "mp": 1, "items": [{"name": "Stone", "mana": 1}]}, {}, 30, 39),
        ({"spells": [CURE], "mp": 1, "items": [{"name": "Stone", "mana": 9}]}, {}, 30, 39),
        ({"items": [{"name": "Potion", "heal": 20}]}, {"at": [0, 3.5]}, 30, 30),
        ({"items": [{"name": "Potion", "heal": 20}]}, {}, 0, 1),
    ],
)
async def test_who_is_healed(begin, hero, friend, hp, after):
    script = f"/gm set target:Friend hp:{hp}\n/gm auto"
    answer = await begin([HERO | HEALER | hero, FRIEND | friend], [GIANT | {"at": [20, 0]}], script)
    assert field(answer, "Friend") == after


async def test_no_remedy_is_spent_on_an_enemy_the_dead_or_a_fallen_monster(begin):
    party = [HERO | HEALER | {"spells": [CURE, AWAKEN], "mp": 9}, FRIEND, ORC | {"name": "Dog", "at": [0, -2]}]
    script = "/gm set target:Dog,Friend hp:0\n/gm effect target:Friend condition:dead\n/gm set target:Orc hp:1"
    assert field(await begin(party, [GIANT], f"{script}\n/gm auto"), "Hero", "mp") == 9


async def test_a_stone_is_kept_while_its_own_mp_will_do(begin):
    mage = MAGE | {"spells": [BOLT], "mp": 2, "items": [{"name": "Stone", "mana": 5}]}
    answer = await begin([mage], [GIANT], "/gm auto")
    assert (field(answer, "Mage", "mp"), field(answer, "Mage", "items")) == (0, {"Stone": 1})


@pytest.mark.parametrize(
    ("spell", "under_it"),
    [
        (WARD, [["Hero"], ["Hero", "Friend"], ["Hero", "Friend"]]),
        (WARD | {"modifiers": {}, "weapon_damage": 1}, [["Hero"], ["Hero", "Friend"]]),
        (WARD | {"modifiers": {}, "weapon_accuracy": 1}, [["Hero"]]),
        (WARD | {"shape": "self"}, [[]]),
        (WARD | {"condition": "flying"}, [[]]),
        (WARD | {"modifiers": {}}, [[]]),
        (HEX, [["Orc"], ["Orc", "Imp"]]),
        (HEX | {"shape": "shot"}, [["Orc"]]),
        (HEX | {"modifiers": {}, "condition": "blind"}, [["Orc"]]),
        (HEX | {"shape": "self"}, [[]]),
        (HEX | {"commands": True}, [[]]),
    ],
)
async def test_with_nothing_else_to_do_it_enchants_each_armed_friend_or_enemy_once(table, begin, spell, under_it):
    party = [MAGE | {"spells": [spell]}, HERO | {"initiative": 8}, FRIEND | {"initiative": 8}]
    await begin(party, [GIANT, IMP])
    for names in under_it:
        answer = await table.play("/gm auto\n/gm next")
        assert [name for name, who in answer["combat"]["combatants"].items() if who["effects"]] == names
    assert field(answer, "Mage", "mp") == 21 - 2 * len(under_it[-1])


async def test_it_uses_each_skill_that_raises_its_figures_once(table, begin):
    skills = [
        {"name": "Focus", "mp": 1, "rounds": 3, "modifiers": {"accuracy": 1}},
        {"name": "Trade", "mp": 2, "modifiers": {"accuracy": 1, "evasion": -1}},
        {"name": "Slump", "mp": 2, "modifiers": {"evasion": -1}},
        {"name": "Chant", "mp": 2, "spell": True, "modifiers": {"accuracy": 1}},
        {"name": "Shell", "mp": 2, "power": 10, "modifiers": {"accuracy": 1}},
    ]
    answer = await begin([HERO | {"skills": skills, "mp": 9}], [GIANT], "/gm auto\n/done\n/gm auto")
    assert (field(answer, "Hero", "mp"), field(answer, "Hero", "effects")) == (8, {"Focus": 2})


async def test_it_reloads_an_empty_gun(table, begin):
    gun = {"name": "Gun", "category": "gun", "range": 30, "magazine": 1}
    await begin([HERO | {"classes": {"gunner": 3}, "weapons": [gun]}], [GIANT | {"at": [9, 0]}])
    assert [field(await table.play("/gm auto\n/done"), "Orc") for _ in range(3)] == [988, 988, 977]


@pytest.mark.parametrize(
    ("shooter", "dealt"),
    [
        ({"weapons": [BOW]}, 0),
        ({"weapons": [BOW], "feats": ["precise_shot"]}, 9),
        (caster({"shape": "shot"}), 0),
        (caster({"shape": "shot"}) | {"feats": ["guided_magic"]}, 21),
        (caster({}), 21),
        (caster({"shape": "pierce"}), 0),
        (caster({"shape": "breakthrough"}), 0),
    ],
)
async def test_it_never_risks_a_friend_in_a_melee(begin, shooter, dealt):
    party = [HERO, HERO | {"name": "Shooter", "at": [-8, 0], "initiative": 9} | shooter]
    answer = await begin(party, [GIANT], f"!dice 1 2 {'4 ' * 9}\n/attack target:Orc\n/gm auto")
    assert (field(answer, "Hero"), field(answer, "Orc")) == (20, 999 - dealt)


@pytest.mark.parametrize("radius", [2, 3, 5, 8])
async def test_magic_control_shifts_the_centre_just_enough_to_spare_a_friend(begin, radius):
    mage = MAGE | {"at": [-18, 0], "initiative": 9, "feats": ["magic_control"], "spells": [BOLT | {"radius": radius}]}
    # The centre comes half a metre nearer than would cover the melee, so the area ends 2.5 m behind the Orc.
    foes = [GIANT, IMP | {"at": [4.45 if radius > 2 else 3.95, 0]}, IMP | {"name": "Rat", "at": [4.55, 0.3]}]
    answer = await begin([HERO, mage], foes, f"!dice 1 2 {'4 ' * 9}\n/attack target:Orc\n/gm auto")
    assert [field(answer, name) for name in ("Hero", "Orc", "Imp", "Rat")] == [20, 978, 978, 999]


async def test_it_stays_with_its_own_melee_and_leaves_a_sleeper_till_last(table, begin):
    answer = await begin([HERO], [GIANT, IMP], f"{ENGAGED}\n/gm set target:Imp hp:50\n/gm auto")
    assert (field(answer, "Orc"), field(answer, "Imp")) == (990, 50)
    await table.play("!channel 2")
    answer = await begin([HERO], [GIANT, IMP], "/gm effect target:Orc condition:asleep\n/gm auto")
    assert (field(answer, "Orc"), field(answer, "Imp")) == (999, 990)


@pytest.mark.parametrize(("nearer", "struck"), [(7, "Imp"), (8, "Orc A")])
async def test_it_weighs_only_the_eight_nearest(begin, nearer, struck):
    foes = [GIANT | {"count": nearer, "at": [9, 0]}, IMP | {"at": [20, 0]}]
    answer = await begin([HERO | {"weapons": [BOW]}], foes, "/gm set target:Imp hp:500\n/gm auto")
    assert field(answer, struck) in (990, 491)


@pytest.mark.parametrize(
    ("guard_hp", "ward", "covers"),
    [(11, "hp:30", True), (10, "hp:30", False), (9, "hp:30", False), (11, "hp:31", False), (20, "hp:29", True)],
)
async def test_it_covers_a_friend_at_half_hp_while_above_half_itself(begin, guard_hp, ward, covers):
    script = f"/gm set target:Hero hp:{guard_hp}\n/gm set target:Friend {ward}\n/attack target:Friend"
    party = [HERO | {"feats": ["cover"], "defence": 9}, FRIEND | {"at": [1, 1]}]
    answer = await begin(party, [GIANT | {"initiative": 20}], f"{script}\n/gm auto actor:Hero")
    assert field(answer, "Hero") == guard_hp - covers


@pytest.mark.parametrize(("accuracy", "counters"), [(2, True), (3, True), (4, False), (9, False)])
async def test_it_counters_with_a_lead_of_2(begin, accuracy, counters):
    script = f"{KNOWN}\n/attack target:Hero\n/gm auto actor:Hero"
    answer = await begin([HERO | {"feats": ["counter"]}], [GIANT | {"initiative": 20, "accuracy": accuracy}], script)
    assert ("counter" in answer["text"]) == counters


@pytest.mark.parametrize(("weapon", "stop"), [(SWORD, [3, 0]), (BOW, [-4, 0])])
async def test_it_blocks_unless_it_holds_a_ranged_weapon(begin, weapon, stop):
    script = "/standing actor:Hero question:block choice:ask\n/move to:-4,0\n/gm auto actor:Hero"
    answer = await begin([HERO | {"weapons": [weapon]}], [GIANT | {"initiative": 20, "at": [6, 0]}], script)
    assert field(answer, "Orc", "at") == stop


async def test_an_idle_healer_keeps_its_nearest_fighting_friend_in_its_shortest_range(begin):
    priest = MAGE | {"at": [-12, 0], "initiative": 9, "spells": [CURE | {"name": "Far cure", "range": 30}, CURE]}
    answer = await begin([HERO, priest], [GIANT], "!dice 1 2\n/attack target:Orc\n/gm auto")
    assert field(answer, "Mage", "at") == pytest.approx([-8, 0], abs=0.02)


async def test_a_rider_sets_its_mount_on_whoever_it_is_fighting(table, begin):
    horse = {key: value for key, value in ORC.items() if key != "at"} | {"name": "Horse", "kind": "mount"}
    party = [HERO | {"conditions": ["mounted"]}, horse | {"master": "Hero"}]
    assert field(await begin(party, [GIANT], "/gm auto"), "Orc") == 999 - 9
    assert field(await table.play("/done\n/gm auto"), "Orc") == 999 - 9 - 9 - 8


async def test_a_familiar_and_a_harmless_part_do_not_attack_and_a_shielded_part_is_not_attacked(table, begin):
    cat = {"name": "Cat", "kind": "familiar", "hp": 5, "initiative": 10, "at": [1, 1]}
    parts = [{"name": "Head", "hp": 50, "obstacle": "untargetable"}, {"name": "Hump", "hp": 50, "harmless": True}]
    answer = await begin([HERO, cat], [ORC | {"parts": parts}], "/gm set target:Orc/Head hp:20\n/gm auto")
    assert (field(answer, "Orc/Head"), field(answer, "Orc/Hump")) == (20, 41)
    assert (answer["combat"]["question"], answer["combat"]["acting"]) == (None, ["Orc/Head"])


async def test_a_forecast_names_exactly_what_the_tactics_never_use(table, begin):
    hero = HERO | {
        "weapons": [STRONG | {"sure": True}],
        "feats": ["power_attack", "multi_action", "expand_time", "cover"],
    }
    hero["spells"] = [BOLT, BOLT | {"name": "Rush", "shape": "breakthrough"}, {"name": "Seize", "commands": True}]
    hero["skills"] = [{"name": "Shout"}, {"name": "Focus", "modifiers": {"hit": 1}}, {"name": "Shell", "power": 10}]
    hero["items"] = [
        {"name": "Potion", "heal": 10},
        {"name": "Herb", "heal": 10, "herb": True},
        {"name": "Stone", "mana": 3},
        {"name": "Charm", "boost": 1},
        {"name": "Rope", "count": 0},
    ]
    friend = FRIEND | {"classes": {"fighter": 8}}
    rat = {"name": "Rat", "hp": 1, "initiative": 0, "at": [2, 0], "weak_point": {"fire": 3}}
    text = (await begin([hero | {"classes": {"fighter": 4}}, friend], [rat], "/gm forecast"))["text"]
    ignored = next(line for line in text.splitlines() if "Ignored" in line)
    assert ignored.endswith(
        ": Multi-Action, Expand Time, Merciful Strike, Rush, Seize, Shout, Herb, Charm (Hero), "
        "Merciful Strike (Friend), weak point (Rat)."
    )
    # By the party's mean level of 6.
    assert "Rat defence 5" in text
