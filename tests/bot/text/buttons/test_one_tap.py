"""What the one-tap buttons offer."""

import pytest

from tests.support.driver import labels, public


async def test_a_fireball_that_would_catch_a_friend_is_not_the_one_tap_spell(table):
    spells = 'spells=[{name="Fireball",mp=1,power=20,range=30,radius=3},{name="Dart",mp=1,power=0,range=30}]'
    await table.play(f"""/combat start
        /gm add name:Mage side:party hp:9 initiative:20 figures:at=[-9,0] mp=9 magic_power=5 {spells}
        /gm add name:Knight side:party hp:9 initiative:1 figures:at=[-8,0]
        /gm add name:Orc hp:9 initiative:1 figures:at=[5,0]""")
    assert labels(await table.type("/combat begin"))[0] == "✨ Fireball → Orc"
    call = (await table.type("/gm place target:Knight to:4,0")).notice
    assert call.buttons[0].label == "✨ Dart → Orc"
    preview = await table.tap("gm", await table.tap("gm", table.reply, "Spell"), "Fireball → Orc")
    assert "friends: **Knight**" in preview.text and "⛔" not in preview.text


async def test_someone_with_magic_control_is_told_why_it_will_not_work(table, opening):
    call = await table.tap("alice", opening, "⚔️ Goblin A", 1, 2)
    preview = await table.tap("bob", await table.tap("bob", call, "Spell"), "Fireball → Goblin A")
    assert "(H18)" in preview.text and "Spare friends" not in labels(preview)


async def test_healing_is_not_repeated_on_the_unhurt_while_a_friend_is_wounded(table):
    await table.play(
        "/combat start file:ambush.toml\n/gm set target:Dorn initiative:30\n/gm damage target:Dorn amount:1"
    )
    await table.tap("dave", await table.type("/combat begin"), "✨ Cure → Dorn", 3, 3, 3, 3)
    call = await table.type("/gm damage target:Aldo amount:20" + "\n/gm next" * 4)
    assert labels(call)[0] == "✨ Cure → Aldo"


async def test_a_squad_with_no_action_in_common_gets_a_button_each(table):
    await table.play("/combat start file:bridge.toml\n/gm set target:Bandit initiative:30")
    call = await table.type("/gm effect target:Bandit A condition:prone\n/combat begin")
    assert labels(call)[:2] == ["Bandit A: 🧍 Get up", "Bandit B: ⚔️ Bran"]
    assert "no longer prone" in (await table.tap("gm", call, "Bandit A: 🧍 Get up")).text


FAR_GOBLINS = "/gm set target:Goblin initiative:30\n/gm place target:Goblin to:20,0"


@pytest.mark.parametrize(
    ("encounter", "script", "label"),
    [
        ("bridge.toml", "/gm set target:Bandit initiative:30\n/gm place target:Bandit to:foe_rear", "👣 foe front"),
        ("ambush.toml", f"{FAR_GOBLINS}\n/gm set target:Goblin known:true", "👣 Mia"),
        # The label must not tell how far an unidentified foe reaches.
        ("ambush.toml", FAR_GOBLINS, "⚔️ Mia"),
    ],
)
async def test_those_out_of_reach_close_in_with_one_tap(table, encounter, script, label):
    call = await table.type(f"/combat start file:{encounter}\n{script}\n/combat begin")
    assert labels(call)[0] == label
    assert public(await table.tap("gm", call, label)).count("👣 **") >= 2


async def test_a_foe_closes_in_on_the_target_named_though_a_hidden_one_joined_first(table):
    call = await table.type("""/combat start
        /gm add name:Lurker hp:9 initiative:1 figures:hidden=true
        /gm add name:Knight side:party hp:9 initiative:1 figures:at=[5,0]
        /gm add name:Orc hp:9 initiative:9 figures:at=[30,0] move=10
        /combat begin""")
    await table.tap("gm", call, "⚔️ Knight")
    assert (await table.state())["combatants"]["Orc"]["at"] == [8, 0]
