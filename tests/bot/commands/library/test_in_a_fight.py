import re

import pytest

from bot.commands import COMMANDS
from tests.bot.commands.library.test_library import add, many
from tests.support.driver import Driver, labels, public
from tests.support.stage import ABILITIES, HERO, ORC, SWORD, field, stage, zones_fighter

PRIEST = {"name": "ミレイ", "player": "alice", "at": [-5, 0], "abilities": ABILITIES, "hp": 30, "mp": 60}
PRIEST |= {"initiative": 20, "classes": {"priest": 10, "enhancer": 1, "alchemist": 1}}
BOSS = ORC | {"name": "竜", "hp": 200}
SPELLS = many(60).replace("真語魔法", "神聖魔法")


@pytest.fixture
def table(database, tmp_path):
    return Driver(database, tmp_path, "ja")


@pytest.fixture
def begin(table, tmp_path):
    async def begin(library="", priest=None, boss=None):
        if library:
            assert (await add(table, library)).ok
        await stage(table, tmp_path, [PRIEST | (priest or {}), HERO], [BOSS | (boss or {})])
        table.session.takes_forms = True
        return await table.type(f"!dice {'4 ' * 90}\n/combat begin")

    return begin


async def submit(table, user, form, **entered):
    return await table.session.submit(user, form, entered)


async def suggested(table, command, option, typed=""):
    offered = await table.session.referee.suggest(
        COMMANDS[command].options[option], table.session.call("alice"), {}, typed
    )
    return [one.value for one in offered]


async def test_sixty_spells_are_grouped_and_searched_with_the_recent_first(table, begin):
    menu = await table.tap("alice", await begin(SPELLS), "魔法")
    groups = [label for label in labels(menu) if label.startswith("📂")]
    assert groups == [f"📂 プリースト Lv{low}-{low + 1}" for low in (1, 3, 5, 7, 9)]
    pages = [await table.tap("alice", menu, group) for group in groups]
    assert len({label for page in pages for label in labels(page) if label.startswith("魔法")}) == 60

    found = await submit(table, "alice", (await table.tap("alice", menu, "🔍 検索")).form, search="５９")
    assert labels(found) == ["魔法59号 → 竜", "◀ 戻る", "🔍 検索"]
    assert "魔法59号" in (await table.tap("alice", found, "魔法59号 → 竜")).text
    call = await table.type("/done\n/done")
    assert labels(await table.tap("alice", call, "魔法"))[0] == "魔法59号 → 竜"
    assert (await suggested(table, "cast", "spell"))[0] == "魔法59号"
    assert await suggested(table, "cast", "spell", "48") == ["魔法48号"]


async def test_a_spell_that_cannot_be_paid_for_says_why(table, begin):
    menu = await table.tap("alice", await begin(many(9).replace("真語", "神聖"), {"mp": 4}), "魔法")
    assert [label for label in labels(menu) if "魔法8号" in label] == []
    assert "魔法8号　⛔ MPが5点必要" in menu.text


async def test_ranks_and_choices_are_buttons(table, begin):
    library = "賦術【樹皮】緑1 1体 30m 18ラウンド 防護+1/+2/+4/+8|回避+1/+1/+2/+3"
    call = await begin(library, {"specials": ["樹皮"], "cards": {"green": {"B": 1, "A": 1, "S": 1}}})
    ways = await table.tap("alice", await table.tap("alice", call, "技"), "樹皮 …")
    targets = await table.tap("alice", ways, "防護点 S …")
    assert "防護点+4" in (await table.tap("alice", targets, "防護点 S → Hero")).text


async def test_a_spell_with_no_figures_asks_for_them_and_is_cast(table, begin):
    await begin()
    await table.send("@alice /cast 光の矢 target:竜")
    form = table.reply.form
    assert form.fields[0].default == "神聖魔法【光の矢】"
    cast = await submit(table, "alice", form, text="神聖魔法【光の矢】MP4 1体 30m 半減 威力10")
    assert "ライブラリに登録" in public(cast)
    assert field(await table.send("/combat status"), "ミレイ", "mp") == 56
    assert await table.hp("竜") < 200
    assert "威力10" in (await table.type("/library show 光の矢")).text


async def test_an_art_with_no_figures_is_a_button_to_its_form(table, begin):
    menu = await table.tap("alice", await begin(priest={"specials": ["猫の目"]}), "技")
    form = (await table.tap("alice", menu, "📝 猫の目")).form
    page = await submit(table, "alice", form, text="練技【猫の目】3ラウンド 命中+1")
    assert "命中+1" in (await table.tap("alice", page, "猫の目")).text


async def test_figures_are_kept_though_the_action_is_refused(table, begin):
    await begin()
    await table.send("@alice /cast 大魔法 target:竜")
    refused = await submit(table, "alice", table.reply.form, text="MP99 1体 威力50")
    assert refused.rule
    assert "MP99" in (await table.type("/library show 大魔法")).text
    await table.play("/gm allow")
    assert await table.hp("竜") < 200


async def test_a_feat_with_no_figures_asks_for_them_and_the_attack_uses_them(table, begin):
    await begin(priest={"feats": ["秘剣"], "weapons": [SWORD | {"accuracy": 20, "extra_damage": 0}]})
    await table.send("@alice /attack target:竜 feat:秘剣")
    form = table.reply.form
    blow = await submit(table, "alice", form, text=f"{form.fields[0].default}近接 ダメージ+9 リスク:回避-1")
    assert "秘剣9" in public(blow)


async def test_what_a_sheet_gives_figures_to_is_not_asked_about(table, begin):
    items = [{"name": "指輪", "boost": 2}, {"name": "石", "mana": 5}, {"name": "薬", "heal": 3}]
    await begin(priest={"items": items, "feats": ["全力攻撃", "武器習熟A/ソード", "かばう"]})
    assert [label for label in labels(await table.type("/library list")) if "📝" in label] == []


async def test_the_button_for_a_name_on_a_stored_sheet_takes_a_use(table, tmp_path):
    (tmp_path / "a.toml").write_text('name = "リュカ"\nhp = 9\nspecials = ["咆哮"]', "utf-8")
    imported = await table.type("/sheet import file:a.toml")
    names = await table.press("gm", next(one for one in imported.buttons if one.command == "sheet blanks"))
    form = (await table.press("gm", names.buttons[0])).form
    assert "▶【咆哮】MP3" in (await submit(table, "gm", form, text=f"{form.fields[0].default}MP3 1体 2d+3")).text


async def test_a_party_with_no_fight_is_asked_for_figures_too(table, tmp_path):
    await stage(table, tmp_path, [PRIEST | {"specials": ["猫の目"]}], [BOSS])
    await table.play("/combat begin\n/gm damage ミレイ amount:9\n/combat end")
    table.session.takes_forms = True
    assert "📝 猫の目" in labels(await table.type("@alice /library list"))
    await table.send("@alice /cast 手当て target:ミレイ")
    wrong = await submit(table, "alice", table.reply.form, text="【手当て】MP1 回復 5点 【別の魔法】MP2 威力10")
    assert (wrong.ok, "別の魔法" in wrong.form.fields[0].default) == (False, True)
    await table.send("!dice 4 4")
    assert "21 → **26**" in public(await submit(table, "alice", wrong.form, text="MP1 1体 回復 5点"))


async def test_a_game_with_no_library_groups_a_long_list_too(table, tmp_path):
    await add(table, SPELLS)
    mage = zones_fighter("術士", spells=[{"name": f"呪文{n}", "check": 12, "damage": "1d6"} for n in range(20)])
    await stage(table, tmp_path, [mage | {"abilities": {"speed": 18, "vit": 13}}], [zones_fighter("賊")], "zones")
    menu = await table.tap("gm", await table.type("!dice 1 1 1 6 6 6\n/combat begin"), "魔法")
    assert labels(menu)[:2] == ["📂 魔法 (1)", "📂 魔法 (2)"]
    assert labels(await table.tap("gm", menu, "📂 魔法 (2)"))[:5] == [f"呪文{n} → 賊" for n in range(15, 20)]


async def test_a_forecast_uses_the_library(table, begin):
    """Only the spell can hurt the boss."""
    await begin(priest={"hp": 1, "mp": 500}, boss={"hp": 60, "defence": 99, "accuracy": 30, "damage": "2d+90"})
    await add(table, "神聖魔法1【天罰】MP1 1体 必中 100点")
    assert int(re.search(r"(\d+)[.\d]*%", (await table.type("/gm forecast")).text)[1]) > 90


async def test_a_word_that_is_not_understood_holds_the_action_back(table, begin):
    await begin()
    await table.send("@alice /cast 光の矢 target:竜")
    held = await submit(table, "alice", table.reply.form, text="MP4 1体 XYZZY 威力10")
    assert "「XYZZY」" in held.text
    assert await table.hp("竜") == 200
    await table.tap("alice", held, "このまま使う")
    assert await table.hp("竜") < 200


async def test_an_empty_answer_uses_the_name_as_a_label(table, begin):
    await begin(priest={"skills": [{"name": "構え", "class": "enhancer"}]})
    await table.send("@alice /skill 構え")
    used = await submit(table, "alice", table.reply.form)
    assert (used.changed, "構え" in used.text) == (True, True)
    assert not (await table.send("/library export"))["ok"]


async def test_the_list_offers_only_the_names_that_its_reader_may_see(table, begin):
    await begin("練技【岩の肌】防護+2", {"specials": ["猫の目", "岩の肌"], "feats": ["秘剣"]}, {"specials": ["咆哮"]})

    async def blanks(user):
        return [label[2:] for label in labels(await table.type(f"@{user} /library list")) if label[0] == "📝"]

    assert await blanks("alice") == ["猫の目", "秘剣"]
    assert await blanks("gm") == ["猫の目", "秘剣", "咆哮"]
    form = (await table.tap("gm", table.reply, "📝 秘剣")).form
    assert (await submit(table, "gm", form, text="《秘剣》命中+1")).ok
    assert await blanks("alice") == ["猫の目"]


async def test_editing_the_library_changes_no_past_action(table, begin):
    await begin("神聖魔法1【光の矢】MP4 1体 半減 威力10")
    await table.play("@alice /cast 光の矢 target:竜")
    hp = await table.hp("竜")
    await add(table, "神聖魔法1【光の矢】MP40 1体 半減 威力90")
    assert field(await table.play("/gm amend bonus:1"), "竜") == hp
    await table.play("/library delete 光の矢")
    assert field(await table.play("/gm amend bonus:1"), "ミレイ", "mp") == 56


async def test_a_second_terminal_sees_an_edit(database, tmp_path):
    one, other = (Driver(database, tmp_path, "ja", cached_tables=0) for _ in range(2))
    for power in (10, 20):
        await add(one, f"【魔弾】MP5 威力{power}")
        assert f"威力{power}" in (await other.type("/library show 魔弾")).text


async def test_specials_and_notes_are_shown_only_to_those_who_may_read_them(table, begin):
    await begin(boss={"specials": ["○再生＝5点", "○咆哮　聞いた者は震え上がる。"], "note": "実は姫"})
    card = (await table.type("/panel target:竜")).text
    assert all(text in card for text in ("再生", "5", "震え上がる", "実は姫"))
    assert "再生" not in (await table.type("@alice /figures")).text
    figures = (await table.type("/gm set 竜 known:true\n@alice /figures")).text
    assert ("震え上がる" in figures, "実は姫" in figures) == (True, False)


async def test_a_sheet_shows_and_exports_its_specials_cards_and_note(table, tmp_path):
    toml = 'name = "リュカ"\nhp = 9\nnote = "歌が好き"\ncards = { green = { B = 5 } }\n'
    (tmp_path / "a.toml").write_text(toml + 'specials = ["痺れ霧", "練技【岩の肌】MP3 3ラウンド 防護+2"]', "utf-8")
    shown = (await table.type("/sheet import file:a.toml\n/sheet show")).text
    saved = (await table.type("/sheet export")).files[0].data.decode()
    assert "\n- 練技【岩の肌】MP3 3ラウンド 防護+2\n" in shown
    assert "緑 B 5" in shown
    assert all(text in shown and text in saved for text in ("痺れ霧", "歌が好き", "防護+2"))
