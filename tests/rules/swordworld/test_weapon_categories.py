"""What each category of weapon does differently from the rest (B11, B12, H21, H28-H32, H41)."""

import pytest

from tests.support.stage import HERO, ORC, SWORD, field

MELEE = ["axe", "entangle", "flail", "grapple", "hammer", "mace", "other", "spear", "staff", "sword"]
RANGED = ["bow", "crossbow", "gun", "thrown"]
GIANT = ORC | {"hp": 99, "evasion": 0}
# Bonuses of 3 for Strength and 5 for Intelligence.
VETERAN = HERO | {"abilities": HERO["abilities"] | {"str": 18, "int": 30}, "initiative": 10}
VETERAN["classes"] = {"fighter": 2, "shooter": 4, "grappler": 6, "gunner": 9}


def arm(category, **figures):
    return {"name": "Arm", "category": category, "power": 20, "range": 10, "hands": 2} | figures


@pytest.mark.parametrize("category", MELEE + RANGED)
async def test_extra_damage_goes_by_the_class_and_ability_of_the_category(table, begin, category):
    # The table gives 6. Defence takes off 2, but not from a gun's magic damage.
    extra = {"grapple": 6 + 3, "bow": 4 + 3, "thrown": 4 + 3, "crossbow": 4 + 3, "gun": 9 + 5 + 1 + 2}.get(category, 5)
    await begin([VETERAN | {"weapons": [arm(category)], "magic_damage": 1}], [GIANT])
    assert field(await table.play("/attack"), "Orc") == 99 - 6 - extra + 2
    script = "/gm undo\n/gm effect target:Hero name:Might modifier:str+6,int+12\n/attack"
    assert field(await table.play(script), "Orc") == 99 - 6 - extra + 2 - {"gun": 2, "crossbow": 0}.get(category, 1)


@pytest.mark.parametrize("category", MELEE + RANGED)
async def test_a_slow_weapon_must_be_dropped_or_take_the_turn_to_stow(table, begin, category):
    await begin([HERO | {"weapons": [arm(category), SWORD]}], [GIANT])
    answer = await table.send("/attack weapon:Sword")
    assert (answer["ok"], answer["rule"]) == ((True, None) if category in ("sword", "grapple") else (False, "H21"))


@pytest.mark.parametrize("category", MELEE + RANGED)
async def test_any_weapon_but_a_fist_is_drawn_to_attack_and_stays_in_hand(table, begin, category):
    await begin([VETERAN | {"weapons": [SWORD, arm(category)]}], [GIANT], "/attack weapon:Arm\n/gm next")
    assert (await table.send("/equip weapon:Arm"))["ok"] == (category == "grapple")


@pytest.mark.parametrize("category", MELEE + RANGED)
async def test_only_a_spear_meets_a_charge(begin, category):
    boar = GIANT | {"at": [15, 0], "move": 20, "initiative": 20, "feats": ["charge"]}
    answer = await begin([HERO | {"weapons": [arm(category)]}], [boar], "/attack mode:charge")
    assert (answer["combat"]["question"] is not None) == (category == "spear")


@pytest.mark.parametrize("category", RANGED)
async def test_only_a_gun_cannot_follow_a_normal_move(table, begin, category):
    await begin([VETERAN | {"weapons": [arm(category)]}], [GIANT | {"at": [14, 0]}], "/move to:5,0")
    answer = await table.send("/attack")
    assert (answer["ok"], answer["rule"]) == ((False, "H29") if category == "gun" else (True, None))


@pytest.mark.parametrize("category", ["axe", "bow", "sword", "thrown"])
async def test_a_weapon_with_no_power_asks_for_it_and_is_never_chosen(table, begin, category):
    await begin([HERO | {"weapons": [{"name": "Arm", "category": category, "range": 10}]}], [GIANT])
    asked = await table.play("/attack")
    assert "What is the power of **Hero**'s Arm?" in asked["text"] and field(asked, "Orc") == 99
    assert field(await table.play("/gm undo\n/gm auto"), "Orc") == 99


@pytest.mark.parametrize(("armour", "dealt"), [("hard_leather", 8 + 6 + 3), ("metal", 8 + 3), ("soft", 8 + 6 + 3)])
async def test_only_metal_armour_blunts_an_edge(begin, armour, dealt):
    answer = await begin([HERO], [GIANT | {"armour": armour}], "!dice 4 4 5 5 4 4\n/attack")
    assert field(answer, "Orc") == 99 - dealt
