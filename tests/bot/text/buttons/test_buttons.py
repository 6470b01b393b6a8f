"""A turn's buttons and menus."""

import pytest

from tests.support.driver import buttons, labels, public

# 16 to hit; power 12 on a 7 gives 4, and 7 more, less 2 defence.
HIT_FOR_9 = (4, 4, 3, 4)
MISS = (1, 2)
NOT_MENUS = ("combat status", "panel", "menu adjust")


async def test_the_nearest_foes_are_one_tap_away_and_any_other_two(table, opening):
    assert labels(opening)[:3] == ["⚔️ Goblin A", "⚔️ Goblin B", "⚔️ Goblin C"]
    menu = await table.tap("alice", opening, "Attack")
    blow = await table.tap("alice", menu, "Ogre King/Head", *HIT_FOR_9)
    assert (menu.private, blow.private, blow.pings) == (True, False, ["bob"])
    assert await table.hp("Ogre King/Head") == 31


async def test_only_kinds_of_action_that_are_open_get_a_button(table, opening):
    assert "Spell" not in labels(opening) and "Item" in labels(opening)
    moved = await table.type("@alice /move to:back pace:full")
    assert {"Attack", "Item", "Move", "Wait"}.isdisjoint(labels(moved)) and "Done" in labels(moved)


async def test_the_last_attack_is_repeated_with_its_weapon_but_not_its_bonus(table, opening):
    await table.type("!dice 4 4 3 4\n@alice /attack target:Goblin B weapon:Short bow bonus:2")
    call = await table.type("/gm next\n/gm next\n/gm next")
    again = await table.tap("alice", call, "🔁 Short bow → Goblin B", *HIT_FOR_9)
    assert "Short bow" in again.text and "modifier" not in again.text


async def test_a_fallen_target_is_not_offered_again(table, opening):
    await table.tap("alice", opening, "⚔️ Goblin A", *HIT_FOR_9)
    call = await table.type("/gm damage target:Goblin A amount:20\n/gm next\n/gm next\n/gm next")
    assert "Mia" in public(call) and not any("Goblin A" in label for label in labels(call))


@pytest.mark.parametrize("encounter", ["ambush.toml", "bridge.toml", "siege.toml"])
async def test_every_button_of_every_menu_is_accepted_through_a_round(table, encounter):
    call, pressed = await table.type(f"/combat start file:{encounter}\n/combat begin"), 0
    while (await table.state())["round"] == 1:
        pages, seen = [call], set()
        while pages:
            for button in buttons(pages.pop()):
                if (key := (button.command, str(button.options))) in seen or button.command in NOT_MENUS:
                    continue
                seen.add(key)
                button.stamp = None
                reply = await table.press("gm", button)
                assert reply.ok, (key, reply.text)
                pressed += reply.changed
                await table.play("/gm undo") if reply.changed else pages.append(reply)
        call = await table.type("/gm next")
    assert pressed > 30


async def test_a_shared_slot_gives_each_their_own_menu(table, shared_slot):
    assert shared_slot.pings == ["carol", "dave", "gm"]
    titles = [(await table.tap(user, shared_slot, "Attack")).text.split("\n")[0] for user in ("carol", "gm")]
    assert titles == ["**Aldo**: Attack", "**Goblin A–C**: Attack"]
    assert "not your turn" in (await table.tap("alice", shared_slot, "Attack")).text


async def test_numbered_foes_spread_out_in_two_taps(table, shared_slot):
    await table.play("/standing actor:Aldo question:cover choice:no")
    menu = await table.tap("gm", shared_slot, "Attack")
    assert {"All → Mia", "A → Mia", "C → Aldo"} <= set(labels(menu))
    story = (await table.tap("gm", menu, "Spread out")).text
    assert "**Goblin A** attacks **Mia**" in story and "**Goblin B** attacks **Aldo**" in story
    assert (await table.state())["acting"] == ["Aldo", "Dorn"]


async def test_all_parts_attack_in_one_tap_and_again_in_one(table, opening):
    call = await table.type("@alice /done\n@bob /done")
    assert "▶ **Ogre King** to act" in call.text
    story = (await table.tap("gm", call, "⚔️ Aldo", *[6, 6] * 3)).text
    assert story.count("attacks **Aldo**") == 3 and "declares" not in story
    call = await table.type("/gm next\n/gm next\n/gm next")
    assert (await table.tap("gm", call, "🔁 Aldo", *[6, 6] * 3)).text.count("attacks **Aldo**") == 3


async def test_done_in_a_shared_slot_ends_only_the_pressers_turn_and_pings_nobody_again(table, shared_slot):
    ended = await table.tap("dave", shared_slot, "Done")
    assert ended.pings == [] and "Dorn" not in (await table.state())["acting"]
    assert "All: Done" in labels(await table.tap("gm", shared_slot, "Done"))
    assert len((await table.state())["acting"]) == 4


async def test_a_button_outlives_another_players_action_but_not_its_own_press(table, shared_slot):
    await table.tap("dave", shared_slot, "Done")
    first = await table.tap("carol", shared_slot, "Aldo: ⚔️ Goblin B", *MISS)
    second = await table.tap("carol", shared_slot, "Aldo: ⚔️ Goblin B")
    assert (first.ok, second.ok, second.private) == (True, False, True)
    assert "moved on" in second.text


async def test_a_doubled_tap_is_one_attack_even_with_a_second_action_to_spend(table):
    await table.play("/combat start file:ambush.toml\n/gm feat target:Mia name:fast_action")
    call = await table.type("/combat begin")
    assert [(await table.tap("alice", call, "⚔️ Goblin A")).ok for _ in range(2)] == [True, False]
    assert (await table.state())["acting"] == ["Mia"]


@pytest.mark.parametrize(
    "since",
    [
        "@alice /done\n/gm undo",
        "/gm next\n/gm next\n/gm next\n/gm next",
        "/combat end\n/combat start file:ambush.toml\n/combat begin",
    ],
)
async def test_a_button_is_dead_once_the_same_turn_comes_round_again(table, opening, since):
    await table.play(since)
    assert (await table.state())["acting"] == ["Mia"]
    stale = await table.tap("alice", opening, "⚔️ Goblin A")
    assert not stale.ok and "⚔️ Goblin A" in labels(await table.tap("alice", stale, "📋 Board"))


async def test_someone_elses_button_only_explains(table, opening):
    for label in ("⚔️ Goblin A", "Attack", "Done"):
        assert "not yours" in (await table.tap("bob", opening, label)).text
    assert (await table.state())["acting"] == ["Mia"]


async def test_a_doubled_answer_does_not_answer_the_next_question(table, opening):
    await table.play("/gm place target:Aldo to:-5,1\n@alice /done\n@bob /done")
    question = await table.type("/attack actor:Ogre King target:Mia")
    assert (await table.tap("carol", question, "no", 6, 6)).ok
    assert not (await table.tap("carol", question, "no")).ok
    assert (await table.state())["question"]["kind"] == "cover"


async def test_an_area_spell_that_would_catch_a_friend_is_shown_first(table, opening):
    call = await table.tap("alice", opening, "⚔️ Goblin A", *MISS)
    preview = await table.tap("bob", await table.tap("bob", call, "Spell"), "Fireball → Goblin A")
    assert preview.private and not preview.changed and "friends: **Mia**" in preview.text
    assert preview.files[0].data.startswith(b"\x89PNG")
    assert "Mia" in (await table.tap("bob", preview, "Cast anyway")).text


async def test_an_area_spell_resolves_at_once_if_it_is_typed_or_catches_no_friend(table, opening):
    call = await table.type("@alice /done")
    assert (await table.tap("bob", await table.tap("bob", call, "Spell"), "Fireball → Goblin A")).changed
    await table.play("/gm undo\n/gm place target:Mia to:4,0")
    assert (await table.type("@bob /cast spell:Fireball target:Goblin A")).changed


async def test_the_preview_offers_magic_control_where_it_works(table, opening):
    await table.tap("alice", opening, "⚔️ Goblin A", *MISS)
    await table.play("/gm place target:Goblin B to:6,1")
    call = await table.type("@bob /combat status")
    targets = await table.tap("bob", await table.tap("bob", call, "Spell"), "Fireball …")
    preview = await table.tap("bob", targets, "Fireball → Goblin B")
    assert (await table.tap("bob", preview, "Spare friends")).changed
    assert await table.hp("Mia") == 24


async def test_a_menu_that_has_since_emptied_leads_to_the_gm_who_allows_it_in_one_tap(table, opening):
    call = await table.type("@alice /done\n@bob /done\n/combat status")
    await table.play("/gm place target:Ogre King to:90,0")
    refusal = await table.tap("gm", call, "Attack")
    assert (refusal.private, refusal.rule) == (True, "H8")
    assert "despite" in public(await table.tap("gm", refusal, "Allow"))


async def test_asking_the_gm_pings_once_and_says_what_and_why(table, opening):
    refusal = (await table.send("@carol /attack target:Goblin A"), table.reply)[1]
    assert not (await table.tap("bob", refusal, "Ask the GM")).ok
    appeal = await table.tap("carol", refusal, "Ask the GM")
    assert appeal.pings == ["gm"] and "attack Goblin A" in appeal.text and "(H1)" in appeal.text
    assert not (await table.tap("carol", refusal, "Ask the GM")).ok
    assert not (await table.tap("carol", appeal, "Allow")).ok
    assert "**Aldo** attacks" in public(await table.tap("gm", appeal, "Allow", *MISS))
