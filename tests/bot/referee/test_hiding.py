"""Letters, places and numbers as foes are hidden and revealed. test_unseen.py holds the same as a property."""

import pytest
from msgspec.structs import replace

from tests.support.driver import buttons, labels, public

FOE = {
    "sw2a": "hp:9 initiative:30 accuracy:5 damage:2d evasion:1 defence:0 figures:move=20 reputation=2",
    "zones": "hp:9 initiative:30 accuracy:9 damage:1d6 evasion:5 figures:at=party_front",
}
both_games = pytest.mark.parametrize("game", FOE)


async def start(table, game, *foes):
    hero = FOE[game].replace("hp:9 initiative:30", "hp:99 initiative:1")
    await table.play(f"/combat start ruleset:{game}\n/gm add name:Hero side:party {hero}")
    for name, figures in foes:
        await table.play(f"/gm add name:{name} {FOE[game]} {figures}")


async def seen(table):
    return (await table.send("@alice /combat status"))["combat"]["combatants"]


@both_games
@pytest.mark.parametrize("begin", ["", "/combat begin"])
async def test_hiding_a_copy_before_anyone_acts_leaves_what_never_adding_it_would(table, game, begin):
    await start(table, game, ("狼", "count=3"), ("Orc", "count=2"))
    assert "狼 C → 狼 B" in (await table.play(f"{begin}\n/gm set target:狼 B hidden:true"))["text"]
    after_hiding = await table.send("@alice /combat status")
    await table.play("!channel other")
    await start(table, game, ("狼", "count=2"), ("Orc", "count=2"))
    await table.play(begin)
    assert after_hiding == await table.send("@alice /combat status")


@both_games
async def test_a_foe_hidden_in_mid_fight_changes_no_name_and_comes_back_under_its_own(table, game):
    await start(table, game, ("狼", "count=3"))
    await table.play("/combat begin\n/done actor:狼 A\n/gm set target:狼 A,狼 B hidden:true")
    assert list(await seen(table)) == ["Hero", "狼 C"]
    await table.play("/gm set target:狼 B hidden:false")
    assert list(await seen(table)) == ["Hero", "狼 B", "狼 C"]


@both_games
async def test_hidden_copies_are_lettered_only_as_a_second_appears(table, game):
    await start(table, game, ("狼", "count=3 hidden=true"))
    await table.play("/gm set target:狼 C hidden:false")
    assert list(await seen(table)) == ["Hero", "狼"]
    await table.play("/gm set target:狼 A hidden:false")
    assert list(await seen(table)) == ["Hero", "狼 A", "狼 B"]
    assert sorted((await table.state())["combatants"]) == ["Hero", "狼 A", "狼 B", "狼 C"]


@both_games
@pytest.mark.parametrize("secret", ["hidden=true", "alias=貴族"])
async def test_a_character_named_like_a_secret_foe_keeps_its_name(table, game, secret):
    await start(table, game, ("Vampire", secret))
    await table.play(f"@alice /sheet new name:Vampire ruleset:{game} figures:hp=20 initiative=3\n@alice /combat join")
    assert (await seen(table))["Vampire"]["side"] == "party"
    await table.play("/gm set target:Vampire A hidden:false alias:-")
    assert (await seen(table))["Vampire A"]["side"] == "foes"


async def test_a_foe_that_is_identified_shows_no_letter_of_a_hidden_copy(table):
    await start(table, "sw2a", ("Vampire", "hidden=true"), ("Vampire", "alias=貴族"))
    await table.play("!dice 5 5\n/check actor:Hero kind:monster_knowledge against:貴族")
    assert list(await seen(table)) == ["Hero", "Vampire"]


@both_games
@pytest.mark.parametrize(
    ("figures", "later"), [("hidden=true alias=影", ""), ("", "/gm set target:Orc hidden:true alias:影")]
)
async def test_an_encounter_is_saved_with_the_secrets_that_it_began_with(table, game, figures, later):
    await start(table, game, ("Orc", figures))
    await table.play(f"{later}\n/combat begin\n!dice 1 2 3\n/attack actor:Orc target:Hero\n/gm set target:Orc alias:-")
    assert "Orc" in await seen(table)
    started = await table.type("/encounter save name:罠\n/combat end\n/combat start encounter:罠")
    assert "Orc" not in public(started) and list(await seen(table)) == ["Hero"]
    await table.play("/gm set target:Orc hidden:false")
    assert list(await seen(table)) == ["Hero", "影"]


@both_games
async def test_the_foes_are_beaten_when_those_in_sight_are_but_not_by_hiding(table, game):
    await start(table, game, ("Orc", ""), ("Lurker", ""))
    await table.play("/combat begin")
    assert not public(await table.type("/gm set target:Orc,Lurker hidden:true")).startswith("**")
    await table.play("/gm set target:Orc hidden:false")
    on_its_turn = await table.type("/gm remove target:Orc")
    with_lurker = await table.type("/gm undo\n/done actor:Lurker\n/gm remove target:Orc")
    without = await table.type("/gm undo\n/gm remove target:Lurker\n/gm remove target:Orc")
    assert (public(with_lurker), labels(with_lurker)) == (public(without), labels(without))
    removed, beaten, may_act, decided = public(without).splitlines()
    assert "No foe is left standing" in beaten and "Hero may still act" in may_act
    # Play waits for the GM on a hidden foe's own turn, as it does before the fight is decided.
    assert public(on_its_turn).splitlines() == [removed, beaten, decided]


async def test_a_melee_neither_keeps_nor_takes_in_someone_hidden(table):
    await start(table, "sw2a", ("Orc", "count=5"), ("Lurker", "hidden=true at=[-4,0]"))
    await table.play("/combat begin\n/attack actor:Orc A target:Hero\n/attack actor:Orc B target:Hero")
    await table.play("/gm set target:Orc B hidden:true")
    assert (await table.state())["melees"][0]["members"] == ["Hero", "Orc A"]
    await table.play("/melee join actor:Lurker")
    assert "Lurker" in await seen(table)


async def test_a_turn_taken_unseen_costs_nobody_fast_action(table):
    await start(table, "sw2a", ("Lurker", "hidden=true"))
    await table.play('/gm set target:Hero figures:feats=["fast_action"]\n/combat begin\n/done')
    assert "fast_action" in (await seen(table))["Hero"]["marks"]


async def test_a_small_field_does_not_grow_for_someone_hidden(table):
    await start(table, "zones", ("Lurker", "hidden=true at=foe_front"))
    await table.play("/combat field small:true\n/combat begin")
    await table.play("/gm setting name:strict value:off\n/move to:foe_rear")
    assert (await table.state())["combatants"]["Lurker"]["moving_to"] == "foe_rear"
    await seen(table)
    assert (await table.session.seen()).field.zones == ["party_front", "front_line", "foe_front"]


async def test_the_gms_typed_action_is_private_only_if_it_is_about_someone_hidden(table):
    await start(table, "sw2a", ("Orc", "count=2"), ("Lurker", "hidden=true"))
    assert not (await table.play("/combat begin\n/attack actor:Orc A target:Hero"))["private"]
    assert (await table.play("/attack actor:Lurker target:Hero"))["private"]


async def test_a_button_outlives_unseen_changes_and_its_own_press_ends_it(table, opening):
    attack = buttons(opening)[0]
    await table.play(f"/gm add name:Lurker {FOE['sw2a']} hidden=true\n/gm damage target:Lurker amount:1")
    assert (await table.press("alice", attack)).ok
    assert not (await table.press("alice", attack)).ok


async def test_a_button_stamped_with_a_revisions_own_number_still_works(table, opening):
    attack = replace(buttons(opening)[0], stamp=2)
    assert attack.options == {"actor": "#1", "target": "#5"}
    await table.play(f"/gm add name:Lurker {FOE['sw2a']} hidden=true")
    assert "Goblin A" in (await table.press("alice", attack)).text


async def test_a_button_never_strikes_whoever_took_over_a_number(table, opening):
    assert labels(opening)[0] == "⚔️ Goblin A"
    await table.play("/gm set target:Goblin A hidden:true")
    assert not (await table.tap("alice", opening, "⚔️ Goblin A")).ok


async def chant_at_a_foe_who_then_hides(table):
    await table.play(
        "/combat start file:zones-duel.toml\n"
        "/gm add name:影法師 hp:9 initiative:1 evasion:5 figures:at=front_line\n/combat begin\n"
        "@alice /cast spell:Storm target:影法師\n/gm set target:影法師 hidden:true\n/gm next"
    )
    await table.play("/gm next")


async def test_no_button_offers_to_go_on_chanting_at_a_foe_who_has_hidden(table):
    await chant_at_a_foe_who_then_hides(table)
    turn, menu = table.reply, await table.type("@alice /menu kind:cast")
    assert "Storm → Orc" in labels(menu)
    assert "影法師" not in str([labels(turn), labels(menu), menu.text])


async def test_a_chant_at_a_foe_who_has_hidden_needs_a_new_target_and_keeps_its_turns(table):
    await chant_at_a_foe_who_then_hides(table)
    assert "Name a target." in (await table.send("@alice /cast spell:Storm"))["text"]
    assert "turn 2 of 3" in (await table.play("@alice /cast spell:Storm target:Orc"))["text"]


async def test_a_chant_goes_on_at_a_foe_who_is_shown_again(table):
    await chant_at_a_foe_who_then_hides(table)
    await table.play("/gm set target:影法師 hidden:false\n@alice /cast spell:Storm\n/gm next\n/gm next")
    assert "影法師" in (await table.play("!dice 6 6 6\n@alice /cast spell:Storm"))["text"]


async def test_automatic_play_does_not_go_on_chanting_at_a_foe_who_has_hidden(table):
    await chant_at_a_foe_who_then_hides(table)
    await table.play("!dice 6 6 6\n/gm auto target:Ann")
    assert "chanting" not in (await seen(table))["Ann"]["marks"]
