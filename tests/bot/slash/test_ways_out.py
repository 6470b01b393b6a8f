"""Where players and GMs could get stuck, each in every game that has it, in Japanese."""

import pytest

from rules.games import GAMES
from tests.support.discord.dead_ends import foreign_words
from tests.support.discord.japanese_table import JapaneseTable
from tests.support.discord.simulated import Server, labels

SWORD_WORLD = ["sw2a", "sw25", "sw20"]


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
async def table(tmp_path, game):
    async with Server(tmp_path, locale="ja") as server:
        yield JapaneseTable(server, game)


def typed_in(opening):
    fields = (row["component"] for row in opening.modal["components"])
    return {one["custom_id"]: one["value"] for one in fields if one.get("value")}


def new_sheet(game, weapons):
    figures = {"hp": "20", "abilities": "12 14 40 11 9"}
    if game != "zones":
        figures = {"classes": "戦士3 斥候6", "abilities": "12 36 12 12 12 12"}
    return {"name": "カイ", "weapons": weapons, **figures}


async def join_with(table, weapons):
    await table.set_up()
    form = await table.press(table.ann, "シートで参加", "シートを作る")
    card = (await table.ann.submit_modal(form, new_sheet(table.game, weapons))).response
    await table.tap(table.ann, "戦闘に参加", on=card)
    if table.game == "zones":
        await table.type(table.gm, "gm place", target="カイ", to="前線")
    await table.begin()
    return card


async def test_the_gm_is_called_when_the_last_foe_falls_with_a_player_next(table):
    await table.fight()
    await table.type(table.gm, "gm effect", target="狼", condition="気絶")
    await table.tap(table.ann, "手番終了")
    assert "決着がつきました" in table.latest.content and f"<@{table.bob.id}>" not in table.latest.content
    assert "戦闘を終了" not in labels(await table.tap(table.bob, "📋 状況"))
    assert "戦闘結果" in (await table.tap(table.gm, "戦闘を終了")).content


async def test_the_blow_that_decides_the_fight_pings_the_gm_alone(table):
    await table.fight()
    await table.type(table.gm, "gm set", target="狼", hp=1)
    await table.attack(table.ann)
    assert "敵はすべて倒れました" in table.latest.content and table.pinged == [table.gm]


async def test_a_weapon_is_read_as_the_book_prints_it(table, game):
    card = await join_with(table, "ロングソード ダメージ2d6" if game == "zones" else "ロングソード 威力13")
    assert "ロングソード（" in card.content
    blow = await table.attack(table.ann, "カイ")
    assert "いくつ" not in blow.content and (game == "zones" or "威力13" in blow.content)


async def test_a_weapon_that_is_only_a_name_is_asked_about_once_and_its_player_answers(table, game):
    await join_with(table, "ロングソード")
    await table.attack(table.ann, "カイ")
    assert table.pinged == [table.ann]
    assert "への質問です" in (await table.tap(table.bob, "✏️ ほかの回答")).content
    form = await table.press(table.ann, "✏️ ほかの回答")
    blow = (await table.ann.submit_modal(form, {"choice": "2d6+1" if game == "zones" else "１３"})).response
    assert ("2d6+1" if game == "zones" else "威力13") in blow.content and "✏️ ほかの回答" not in labels(blow)


async def test_filling_in_the_sheet_reaches_the_fight_and_changes_nothing_else_in_it(table, game):
    await join_with(table, "ロングソード")
    figure = "ダメージ=3d6" if game == "zones" else "威力=17"
    await table.type(table.ann, "sheet edit", figures=f"武器.ロングソード.{figure}", hp=99)
    assert "シートから補いました" in table.latest.content
    assert "99" not in (await table.tap(table.ann, "📋 状況")).content
    blow = await table.attack(table.ann, "カイ")
    assert "✏️ ほかの回答" not in labels(blow) and (game == "zones" or "威力17" in blow.content)


async def test_a_mistake_in_a_form_is_told_in_japanese_and_keeps_what_was_typed(table, game):
    key, allowed = ("種別", "長柄") if game == "zones" else ("カテゴリ", "ソード")
    await table.set_up()
    typed = new_sheet(game, f"鍬 {key}=農具")
    refused = (await table.ann.submit_modal(await table.ann.slash(table.server.channel, "sheet new"), typed)).response
    assert f"カイ.武器①.{key}" in refused.content and allowed in refused.content and not foreign_words(refused.content)
    again = await table.press(table.ann, "入力する", on=refused)
    assert typed_in(again) == typed
    assert "保存しました" in (await table.ann.submit_modal(again, new_sheet(game, f"鍬 {key}=剣"))).response.content


async def test_the_panels_forms_read_a_base_with_its_fixed_value_and_come_back_too(table):
    await table.fight()
    form = await table.press(table.gm, "➕ 敵を追加", on=await table.panel())
    typed = {"name": "鼠", "hp": "5", "initiative": "1", "figures": "すばしこさの度合い=3"}
    refused = (await table.gm.submit_modal(form, typed)).response
    assert "使えるもの" in refused.content and not foreign_words(refused.content)
    again = await table.press(table.gm, "入力する", on=refused)
    assert typed_in(again) == typed
    panel = (await table.gm.submit_modal(again, typed | {"figures": "命中力=3（10）"})).response
    assert "命中 **3**" in (await table.tap(table.gm, "✏️ 個別に編集", "鼠", on=panel)).content


async def ask_out_of_turn(table):
    """The wolf's turn comes next, and リン asks to attack again. Returns the request."""
    await table.fight()
    await table.tap(table.ann, "手番終了")
    return await table.tap(table.ann, "GMに相談", on=await table.type(table.ann, "attack", target="狼"))


async def test_a_request_outlasts_someone_elses_action_and_is_allowed_once(table):
    request = await ask_out_of_turn(table)
    await table.tap(table.bob, "手番終了", on=(await table.type(table.bob, "combat status")))
    answer = await table.tap(table.gm, "許可する", on=request)
    if "それでも許可しますか" in answer.content:
        answer = await table.tap(table.gm, "許可する", on=answer)
    assert f"<@{table.ann.id}> の相談を認めました" in answer.content and "**リン**" in answer.content
    assert "回答済み" in (await table.tap(table.gm, "許可する", on=request)).content


async def test_a_request_is_declined_by_the_gm_alone_and_its_player_is_told(table):
    request = await ask_out_of_turn(table)
    assert (await table.tap(table.bob, "却下する", on=request)).ephemeral
    assert "却下しました" in (await table.tap(table.gm, "却下する", on=request)).content
    assert table.pinged == [table.ann] and "手番終了" in labels(table.latest)
    assert "回答済み" in (await table.tap(table.gm, "許可する", on=request)).content


async def test_a_request_that_can_no_longer_be_carried_out_tells_both(table):
    request = await ask_out_of_turn(table)
    await table.type(table.gm, "gm remove", target="狼")
    told = await table.tap(table.gm, "許可する", on=request)
    assert not told.ephemeral and "実行されませんでした" in told.content and table.pinged == [table.ann]


@pytest.mark.parametrize("game", ["sw2a"])
async def test_a_request_that_now_breaks_another_rule_is_put_to_the_gm_again(table):
    await table.fight()
    await table.type(table.gm, "gm place", target="狼", to="30,0")
    refusal = await table.type(table.ann, "move", to="狼", pace="limited")
    request = await table.tap(table.ann, "GMに相談", on=refusal)
    await table.type(table.gm, "gm next")
    again = await table.tap(table.gm, "許可する", on=request)
    assert "それでも許可しますか" in again.content and "H1" in again.content
    assert "認めました" in (await table.tap(table.gm, "許可する", on=again)).content


@pytest.mark.parametrize("game", SWORD_WORLD)
async def test_a_second_item_after_a_potion_is_refused_by_its_rule_and_the_gm_can_allow_it(table, game):
    await table.fight()
    call = table.latest
    menu = await table.tap(table.ann, "アイテム")
    await table.tap(table.ann, "傷薬", on=menu)
    for refusal in (await table.tap(table.ann, "アイテム", on=call), await table.tap(table.ann, "傷薬", on=menu)):
        assert labels(refusal) == ["GMに相談"] and (game != "sw2a" or "H39" in refusal.content)
    request = await table.tap(table.ann, "GMに相談", on=refusal)
    assert "残り1" in (await table.tap(table.gm, "許可する", on=request)).content


@pytest.mark.parametrize("game", ["sw2a"])
async def test_the_item_button_stays_while_the_turn_goes_on(table):
    await table.fight()
    await table.type(table.gm, "gm feat", target="リン", name="ファストアクション")
    await table.tap(table.ann, "アイテム", "傷薬")
    refusal = await table.tap(table.ann, "アイテム")
    refusal = refusal if "GMに相談" in labels(refusal) else await table.tap(table.ann, "傷薬", on=refusal)
    assert "H39" in refusal.content and labels(refusal) == ["GMに相談"]


@pytest.mark.parametrize("game", SWORD_WORLD)
async def test_a_cure_is_offered_only_for_someone_who_needs_it(table):
    await table.fight()
    assert not any("気付け薬" in label for label in labels(await table.tap(table.ann, "アイテム")))
    await table.tap(table.ann, "手番終了")
    assert "治せるものがありません" in (await table.type(table.bob, "cast", spell="アウェイクン")).content
    assert not any("アウェイクン" in label for label in labels(table.latest))
    await table.type(table.gm, "gm effect", target="リン", condition="睡眠")
    assert "アウェイクン → リン" in labels(await table.tap(table.bob, "魔法"))


async def test_a_foe_has_one_button_for_its_menus_which_opens_onto_what_it_can_do(table):
    await table.fight()
    await table.tap(table.ann, "手番終了")
    await table.tap(table.bob, "手番終了")
    assert {"攻撃", "魔法", "技", "アイテム"}.isdisjoint(labels(table.latest))
    page = await table.tap(table.gm, "行動を選ぶ")
    assert "リン" in labels(page) and "移動" in labels(page) and {"魔法", "技", "アイテム"}.isdisjoint(labels(page))


@pytest.mark.parametrize("game", ["sw2a"])
async def test_a_step_forward_is_typed_in_any_of_its_spellings(table):
    await table.fight()
    await table.type(table.gm, "gm place", target="狼", to="20,0")
    for typed, metres in (("前進", 3), ("3m", 3), ("２ｍ前進", 2), ("前に5メートル", 5), ("後退 1m", 1)):
        assert f"{metres}m" in (await table.type(table.ann, "move", to=typed)).content, typed
        await table.tap(table.ann, "↩️ 取り消す")


@pytest.mark.parametrize("game", ["sw2a"])
async def test_a_step_into_range_is_one_tap_for_a_bow_and_none_for_a_spell(table):
    await table.fight()
    await table.type(table.gm, "gm set", target="リン", figures="武器.長剣.カテゴリ=弓 武器.長剣.射程=10 位置=-12,0")
    # H31: the bow reaches 22 m.
    await table.type(table.gm, "gm place", target="セラ", to="0,1")
    await table.type(table.gm, "gm place", target="狼", to="12.5,0")
    await table.tap(table.ann, labels(table.latest)[0], "⚔️ 狼")
    cast = await table.tap(table.bob, "✨ 光の矢 → 狼")
    assert "3m" in cast.content and "MP 27 → 25" in cast.content


@pytest.mark.parametrize("game", ["sw25", "sw20", "zones"])
async def test_a_game_of_areas_takes_forward_and_says_what_to_give_for_metres(table):
    await table.fight()
    await table.tap(table.ann, "手番終了")
    assert "エリア単位" in (await table.type(table.bob, "move", to="3m")).content
    await table.type(table.gm, "gm setting", name="strict", value="off")
    assert "前線" in (await table.type(table.bob, "move", to="前進")).content


async def test_a_seat_says_who_took_it_and_can_be_left_and_is_never_given_unasked(table):
    await table.set_up()
    assert f"<@{table.ann.id}> が **セラ** を担当" in (await table.tap(table.ann, "🙋 セラ")).content
    asked = await table.tap(table.bob, "シートで参加")
    assert asked.ephemeral and labels(asked)[0] == "リン"
    assert {"🙋 リン", "🙋 セラ"} <= set(labels(await table.tap(table.ann, "担当をやめる")))
    await table.tap(table.bob, "🙋 セラ")
    await table.begin()
    assert "担当をやめました" in (await table.type(table.bob, "combat leave")).content
    assert not (await table.type(table.ann, "combat join", name="セラ")).ephemeral


async def test_a_player_takes_back_their_own_slip_until_a_die_is_thrown_or_someone_acts(table):
    await table.fight()
    await table.tap(table.ann, "手番終了")
    assert (await table.tap(table.bob, "↩️ 取り消す")).ephemeral
    assert "取り消しました" in (await table.tap(table.ann, "↩️ 取り消す")).content
    await table.tap(table.ann, "手番終了")
    await table.tap(table.bob, "手番終了")
    assert "GMに戻してもらって" in (await table.type(table.ann, "gm undo")).content
    await table.type(table.bob, "gm undo")
    await table.type(table.ann, "gm undo")
    assert "↩️ 取り消す" not in labels(await table.attack(table.ann))
    assert "GMに戻してもらって" in (await table.type(table.ann, "gm undo")).content
    assert "戻しました" in (await table.type(table.gm, "gm undo")).content


async def test_a_player_cannot_take_back_a_step_that_the_gm_has_gone_back_or_forward_to(table):
    await table.fight()
    await table.tap(table.ann, "手番終了")
    await table.type(table.ann, "gm undo")
    await table.type(table.gm, "gm redo")
    assert "GMに戻してもらって" in (await table.type(table.ann, "gm undo")).content
    await table.type(table.gm, "gm undo")
    await table.tap(table.ann, "手番終了")
    await table.type(table.gm, "gm damage", target="リン", amount="1d6")
    await table.type(table.gm, "gm undo")
    assert "GMに戻してもらって" in (await table.type(table.ann, "gm undo")).content


async def test_the_panel_asks_before_it_ends_a_combat_with_foes_standing_and_can_undo_that(table):
    await table.fight()
    older, asking = await table.panel(), await table.tap(table.gm, "戦闘を終了", on=await table.panel())
    assert "まだ **狼** が残っています" in asking.content and "戦闘結果" not in table.latest.content
    ended = await table.tap(table.gm, "終了する", on=asking)
    assert "戦闘結果" in table.latest.content
    panel = await table.tap(table.gm, "↩️ 戻す", on=ended)
    assert "第1ラウンド" in panel.content and "手番終了" in labels(table.latest)
    assert "状況が進んだ" in (await table.tap(table.gm, "↩️ 戻す", on=older)).content
    await table.type(table.gm, "combat end")
    assert "第1ラウンド" in (await table.tap(table.gm, "↩️ 戻す", on=panel)).content


async def test_a_bare_set_up_switches_to_any_game_in_one_tap_and_finds_its_party(table, game):
    await table.fight()
    await table.type(table.gm, "gm damage", target="リン", amount="3")
    await table.type(table.gm, "combat end")
    await table.type(table.gm, "combat start", ruleset="sw2a" if game == "zones" else "zones")
    label = {"sw2a": "2A", "sw25": "2.5", "sw20": "2.0", "zones": "簡易戦闘ルール"}[game]
    await table.tap(table.gm, f"{label}に切替")
    seated = await table.tap(table.gm, next(one for one in labels(table.latest) if "パーティ" in one))
    assert "🩹 **リン**：HP" in seated.content
    assert (await table.type(table.gm, "combat log")).attachments


@pytest.mark.parametrize("game", ["sw2a"])
async def test_a_roll_can_be_turned_over_after_a_correction_came_between_a_question_and_its_answer(table):
    await table.fight()
    await table.type(table.gm, "gm set", target="リン", figures="種族=人間")
    await table.type(table.gm, "gm add", name="鼠", hp=30, initiative=1, defence=0)
    await table.type(table.ann, "attack", target="鼠")
    await table.type(table.gm, "gm heal", target="狼", amount="1")
    await table.type(table.gm, "gm damage", target="狼", amount="1")
    table.server.dice.faces.extend([1, 2])
    await table.type(table.gm, "answer", choice="0")
    turned = await table.tap(table.ann, next(label for label in labels(table.latest) if label.startswith("🔄")))
    assert not turned.ephemeral and "[6,5]" in turned.content
