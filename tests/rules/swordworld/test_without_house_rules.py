"""What 2.5 and 2.0 do where 2A has a house rule, by real commands."""

import pytest


@pytest.fixture(params=["sw25", "sw20"])
async def second(table, request):
    """Opens the party's half as the second side, with those changes to Kai's sheet. Kai is in a melee."""

    async def begin(*figures):
        changes = "".join(f"/gm set target:Kai figures:{one}\n" for one in ("at=front", *figures))
        await table.play(f"/combat start file:ford.toml ruleset:{request.param}\n{changes}/combat begin first:foes")
        await table.play("/answer choice:yes\n/gm next")
        return request.param

    return begin


async def rule_against(table, line):
    answer = await table.send(line)
    assert not answer["ok"], answer["text"]
    return answer["rule"]


async def test_only_a_sword_or_a_one_handed_gun_is_stowed_as_a_minor_action(table, second):
    await second('weapons=[{name="Sword",category="sword",power=9},{name="Mace",category="mace",power=9}]')
    await table.play("/equip actor:Kai weapon:Mace old:stow")
    assert "Kai" in (await table.state())["acting"]
    assert "Kai" not in (await table.play("/equip actor:Kai weapon:Sword old:stow"))["combat"]["acting"]


async def test_minor_actions_of_several_classes_and_several_items_share_a_turn(table, second):
    skills = "skills.Eye.class=enhancer skills.Eye.modifiers.hit=1 skills.Cry.class=rider skills.Cry.modifiers.hit=1"
    await second(skills, 'items=[{name="Tonic",minor=true,count=2,modifiers={defence=1},rounds=1}]')
    await table.play("/skill actor:Kai name:Eye\n/skill actor:Kai name:Cry")
    combat = (await table.play("/item actor:Kai name:Tonic\n/item actor:Kai name:Tonic"))["combat"]
    assert set(combat["combatants"]["Kai"]["effects"]) == {"Eye", "Cry", "Tonic"}


async def test_a_weapon_spell_is_on_the_character_whatever_it_then_holds(table, second):
    await second("spells.Edge.weapon_damage=2 spells.Edge.rounds=9")
    await table.play("!dice 3 4\n/cast actor:Kai spell:Edge target:Kai\n/gm next\n/gm next")
    await table.play("!dice 5 5 3 4\n/attack actor:Kai target:Goblin A weapon:Dart")
    assert await table.hp("Goblin A") == 22


async def test_a_throw_follows_a_normal_move_and_a_shot_does_not(table, second):
    await second()
    await table.play("/move actor:Lin to:front")
    assert await rule_against(table, "/attack actor:Lin target:Goblin A") == "B31"
    await table.play("/gm place target:Kai to:party_rear\n/move actor:Kai to:front")
    await table.play("!dice 5 5 3 4\n/attack actor:Kai target:Goblin A weapon:Dart")
    assert await table.hp("Goblin A") == 24


async def test_a_bow_needs_a_shooter_may_shoot_in_its_melee_and_gains_no_range(table, second):
    await second('weapons=[{name="Bow",category="bow",power=10,range=9}] feats=hawk_eye')
    await table.play("!dice 5 5\n/attack actor:Kai target:Goblin A")
    assert await table.hp("Goblin A") == 30
    await table.play("/gm undo\n/gm place target:Kai to:party_rear")
    assert await rule_against(table, "/attack actor:Kai target:Goblin A") == "O19"


async def test_a_crossbow_adds_the_shooters_level_only_in_2_5(table, second):
    ruleset = await second(
        'classes.shooter=3 weapons=[{name="X",category="crossbow",power=10,damage_bonus=2,rank="S"}]'
    )
    await table.play("!dice 5 5 3 4\n/attack actor:Kai target:Goblin A")
    assert await table.hp("Goblin A") == {"sw25": 24, "sw20": 27}[ruleset]


async def test_a_one_one_hits_a_sleeper_unless_the_table_says_otherwise(table, second):
    await second()
    attack = "/attack actor:Kai target:Goblin A"
    await table.play(f"/gm effect target:Goblin A condition:asleep\n!dice 1 1 3 4\n{attack}")
    assert await table.hp("Goblin A") == 24
    await table.play(f"/gm undo\n/gm setting name:undefended_fumble value:miss\n!dice 1 1\n{attack}")
    assert await table.hp("Goblin A") == 30


async def test_the_second_side_cannot_wait_and_nobody_cancels_or_joins_a_melee_by_name(table, second):
    await second()
    for line in ("/wait actor:Kai", "/cancel actor:Kai", "/melee join actor:Lin target:Goblin A"):
        await rule_against(table, line)
    assert (await table.state())["acting"] == ["Kai", "Lin", "Mia"]
