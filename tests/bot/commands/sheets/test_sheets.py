import pytest

from bot.commands import COMMANDS
from tests.support.discord.simulated import Server
from tests.support.driver import Driver
from tests.support.paths import FIXTURES
from tests.support.sheets import KAI, NAMES, member, press, stored, submit, text_of


@pytest.mark.parametrize(
    "typed",
    [
        KAI,
        "@ann /シート 作成 名前:Kai 技能:ファイター３　スカウトLv2 能力値:器用12 敏捷18 筋力18 生命力15 知力9 精神力10"
        " 武器:Long sword　威力＝２０",
        "@ann /sheet new name:Kai figures:classes={fighter=3, scout=2} abilities.dex=12 abilities.agi=18"
        " abilities.str=18"
        ' abilities.vit=15 abilities.int=9 abilities.mnd=10 weapons=[{name="Long sword", power=20}]',
    ],
)
async def test_a_typed_sheet_follows_its_owner_to_any_table(table, typed):
    answer = await table.play(f"{typed}\n!channel far\n/combat start\n@ann /combat join")
    assert (member(answer, "Kai")["hp"], member(answer, "Kai")["initiative"]) == (24, 12)
    assert [(weapon.name, weapon.power) for weapon in (await stored(table, "ann")).weapons] == [("Long sword", 20)]
    for line in ("@ann /combat join", typed, "@bob /sheet show name:Kai", "/gm add sheet:Kai"):
        assert not (await table.send(line))["ok"]


async def test_zones_sheets_are_made_in_a_form_and_kept_apart(table):
    await table.play(f"{KAI}\n@ann /sheet new ruleset:zones")
    await submit(table, "ann", name="Kai", hp="18", abilities="12 10 13 11 9", weapons="Axe damage=2d6 level=2")
    assert member(await table.play("/combat start\n@ann /combat join\n/combat end"), "Kai")["hp"] == 24
    answer = await table.play("/combat start ruleset:zones\n@ann /combat join sheet:Kai\n/gm damage Kai amount:5")
    assert member(answer, "Kai")["hp"] == 13
    assert "Kai (zones party)" in (await table.send("@ann /sheet delete Kai"))["text"]
    answer = await table.play("/combat end\n/combat start ruleset:zones\n@ann /combat join")
    assert member(answer, "Kai")["hp"] == 13
    assert member(await table.play("/gm rest"), "Kai")["hp"] == 18


async def test_figures_change_add_and_remove_entries_and_rename(table):
    await table.play(f"{KAI} feats:cover, 全力攻撃")
    await table.play("@ann /sheet edit figures:weapons.longsword.critical=9 weapons.Bow.power=5 feats.cover=- name=Kay")
    sheet = await stored(table, "ann")
    assert [(one.name, one.power, one.critical) for one in sheet.weapons] == [("Long sword", 20, 9), ("Bow", 5, 10)]
    assert sheet.feats == ["power_attack"]
    assert "Kai" not in (await table.play("@ann /sheet list"))["text"]
    assert "power" in (await table.send("@ann /sheet edit figures:weapons.Bow.powr=1"))["text"]
    assert "weapons.Bow.KEY" in (await table.send("@ann /sheet edit figures:weapons.Bow=7"))["text"]
    assert await stored(table, "ann") == sheet


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("file", [*(f"sheets/{name}" for name in NAMES), "ambush.toml", "zones-duel.toml"])
async def test_the_edit_form_left_as_it_is_changes_nothing(database, file, language):
    table = Driver(database, FIXTURES, language)
    await table.play(f"/sheet import file:{file}")
    for suggestion in await table.session.referee.suggest(
        COMMANDS["sheet edit"].options["name"], table.session.call("gm"), {}, ""
    ):
        before = await stored(table, "gm", suggestion.value)
        await table.play(f"/sheet edit name:{suggestion.value}")
        await submit(table, "gm")
        assert await stored(table, "gm", suggestion.value) == before


async def test_emptying_a_field_of_the_edit_form_removes_its_entries(table):
    await table.play(f"{KAI}\n@ann /sheet edit")
    await submit(table, "ann", weapons="", spells="Cure mp=3 heal=10\nZap power=0")
    sheet = await stored(table, "ann")
    assert (sheet.weapons, [spell.name for spell in sheet.spells]) == ([], ["Cure", "Zap"])


async def test_gaps_are_filled_once_and_survive_a_level_up(table, tmp_path):
    answer = await table.play("@ann /sheet import file:sheets/archer.json")
    assert "葦の弓 range, 小弩 rank" in answer["text"]
    await press(table, "ann", "Fill in the gaps")
    await submit(table, "ann", a="３０m", b="a")
    (grown := tmp_path / "grown").write_text(text_of("archer.json").replace('"18"', '"23"'), "utf-8")
    assert "Not given" not in (await table.play(f"@ann /sheet import file:{grown}"))["text"]
    bow, crossbow = (await stored(table, "ann")).weapons
    assert (bow.power, bow.range, crossbow.rank) == (23, 30, "A")


async def test_imported_totals_are_not_raised_by_their_feats_again(table):
    await table.play("""/combat start
        @ann /sheet import file:sheets/archer.json name:Rion
        @ann /combat join
        /gm add name:Wolf hp:50 initiative:1 evasion:0 accuracy:9 damage:2d+5
        /combat begin
        !dice 3 3 1 2""")
    # Power 18 gives 1 on a 3, and the sheet's 8 holds Weapon Mastery.
    await table.play("@ann /attack target:Wolf")
    assert member(await table.play("/combat status"), "Wolf")["hp"] == 50 - (1 + 8)
    answer = await table.play("!dice 1 2 2 3\n/attack actor:Wolf target:Rion")
    assert member(answer, "Rion")["hp"] == 42 - (10 - 4)


async def test_a_monster_that_lacks_vital_figures_is_held_back_and_asked_about_once(table):
    await table.play("/combat start")
    answer = await table.send("/gm add file:sheets/hydra.xml count:2")
    assert not answer["ok"]
    assert answer["combat"]["combatants"] == {}
    assert "尾 hp, initiative" in answer["text"]
    refusal = table.reply
    await press(table, "gm", "Fill in the gaps")
    await submit(table, "gm", a="15", b="11")
    table.reply = refusal
    assert (await press(table, "gm", "Add to the combat")).ok
    answer = await table.play("/gm add file:sheets/hydra.xml")
    assert [member(answer, f"双頭蛇 {letter}/尾")["hp"] for letter in "ABC"] == [15, 15, 15]
    assert "as 0" in answer["text"]
    assert "as 0" not in answer["notice"]


async def test_the_bestiary_is_private_and_never_taken_for_a_character(table):
    await table.play("/sheet import file:sheets/crab.json\n/combat start")
    assert not (await table.send("/combat join"))["ok"]
    assert member(await table.play("/gm add sheet:岩蟹 initiative:13"), "岩蟹/腕B")["initiative"] == 13
    assert "岩蟹" not in (await table.play("@ann /sheet list"))["text"]


async def test_a_palette_adds_rolls_to_a_character_or_else_needs_hp(table):
    answer = await table.play(f"{KAI}\n@ann /sheet import file:sheets/palette.txt")
    assert "壊れた行" in answer["text"]
    assert (await table.play("!dice 1 2\n@ann /roll 祈り"))["roll"]["totals"] == [7]
    assert [weapon.name for weapon in (await stored(table, "ann")).weapons] == ["Long sword"]
    await table.play("/combat start\n@bob /sheet import file:sheets/palette.txt name:Bo")
    assert not (await table.send("@bob /combat join"))["ok"]
    assert member(await table.play("@bob /sheet edit hp:20\n@bob /combat join"), "Bo")["initiative"] == 13


async def test_a_deleted_or_replaced_sheet_comes_back_from_the_attached_file(table, tmp_path):
    await table.play(KAI)
    sheet = await stored(table, "ann")
    assert not (await table.send("@ann /sheet delete Ka"))["ok"]
    exported = (await table.play("@ann /sheet export"))["files"]
    assert (await table.play("@ann /sheet delete kai"))["files"] == exported
    (file := tmp_path / "kai.toml").write_text(exported[0]["text"], "utf-8")
    answer = await table.play(f"@ann /sheet new name:Kai hp:5 figures:initiative=9\n@ann /sheet import file:{file}")
    assert "hp = 5" in answer["files"][0]["text"]
    assert await stored(table, "ann") == sheet


async def test_joining_with_no_options_offers_seats_then_takes_the_last_one(table):
    await table.play("/combat start\n/gm add name:Ada hp:9 initiative:9 side:party")
    await table.play("/gm add name:Eve hp:9 initiative:9 side:party")
    offered = [button["label"] for button in (await table.send("@bob /combat join"))["buttons"]]
    assert offered == ["Ada", "Eve", "Import a sheet", "Make a sheet"]
    assert (await press(table, "bob", "Eve")).ok
    assert "Ada" in (await table.play("@cat /combat join"))["text"]


async def test_a_players_sheet_takes_the_place_of_its_unclaimed_copy(table):
    await table.play(f"{KAI}\n/combat start\n/gm add name:Kai hp:9 initiative:9 side:party figures:at=-20,4")
    combatants = (await table.play("@ann /combat join"))["combat"]["combatants"]
    assert [(name, who["hp"], who["at"]) for name, who in combatants.items()] == [("Kai", 24, [-20, 4])]


@pytest.mark.parametrize("file", ["ambush.toml", "zones-duel.toml"])
async def test_a_saved_or_exported_encounter_starts_as_it_stood(table, tmp_path, file):
    await table.play(f"/combat start file:{file}")
    before = (await table.play("/gm add name:Rat count:2 hp:3 initiative:3\n/gm set Rat A alias:Shape"))["combat"]
    assert not (await table.send("@ann /encounter save Mine"))["ok"]
    exported = (await table.play("/gm damage Rat amount:1\n/encounter save Woods\n/encounter export woo"))["files"]
    (copy := tmp_path / "copy.toml").write_text(exported[0]["text"], "utf-8")
    assert (await table.play("!channel b\n/combat start encounter:Woods"))["combat"] == before
    assert (await table.play(f"!channel c\n/combat start file:{copy}"))["combat"] == before
    await table.play("/encounter delete Woods")
    assert not (await table.send("/gm add encounter:Woods"))["ok"]


async def test_a_saved_party_meets_new_foes(table):
    await table.play("/combat start file:ambush.toml\n/encounter save Us side:party\n/combat end")
    sides = (await table.play("/combat start encounter:Us file:sheets/crab.json"))["combat"]["combatants"]
    assert {name.partition("/")[0] for name, who in sides.items() if who["side"] == "foes"} == {"岩蟹"}
    assert any(who["side"] == "party" for who in sides.values())


FIGHT = """@ann /sheet new name:Sol classes:priest 3 abilities:9 9 9 11 12 11 items:Tonic count=2 heal=0; Stone mana=5
    /combat start
    @ann /combat join
    /gm add name:Rat hp:90 initiative:1
    /combat begin
    @ann /cast spell:Ward target:Sol figures:mp=4 resist=none modifiers.defence=1 rounds=3
    /gm next
    @ann /cast spell:Ward target:Sol stone:Stone
    /gm next
    @ann /item Tonic
    /gm set Sol hp:13
    /combat end"""
NEXT = "/combat start\n@ann /combat join"


def state(answer):
    sol = member(answer, "Sol")
    return sol["hp"], sol["mp"], {name: count for name, count in sol["items"].items() if count}


@pytest.fixture
async def fought(table):
    await table.play("!dice" + " 3 4" * 9 + f"\n{FIGHT}")
    return table


async def test_wounds_mp_and_items_carry_at_that_table_until_a_rest(fought):
    worn, fresh = (13, 16, {"Tonic": 1, "Stone (1)": 1}), (20, 20, {"Tonic": 2, "Stone": 1})
    answer = await fought.play(f"/gm undo\n/combat end\n{NEXT}")
    assert state(answer) == worn
    assert "has HP 13/20, 4 MP spent" in answer["text"]
    assert state(await fought.play(f"/combat end\n{NEXT}")) == worn
    assert state(await fought.play(f"!channel other\n{NEXT}")) == fresh
    assert not (await fought.send("@ann /gm rest"))["ok"]
    assert state(await fought.play("!channel main\n/gm rest")) == fresh
    assert state(await fought.play(f"/gm undo\n/combat end\n/gm rest\n{NEXT}")) == fresh
    await fought.play("/combat begin")
    assert not (await fought.send("/gm rest"))["ok"]


async def test_a_typed_spell_is_remembered_once_and_the_sheet_is_otherwise_untouched(fought):
    await fought.play("/gm undo\n/combat end")
    sheet = await stored(fought, "ann")
    assert [(spell.name, spell.mp) for spell in sheet.spells] == [("Ward", 4)]
    assert [item.count for item in sheet.items] == [2, 1]


async def test_another_players_namesake_is_unhurt(fought):
    answer = await fought.play("@bob /sheet new name:Sol hp:30 classes:fighter 1\n/combat start\n@bob /combat join")
    assert member(answer, "Sol")["hp"] == 30


async def test_a_file_started_again_says_who_is_still_hurt_and_offers_a_rest(table, tmp_path):
    (file := tmp_path / "f.toml").write_text(
        '[[party]]\nname="Al"\nhp=9\ninitiative=9\n[[foes]]\nname="Rat"\nhp=5\ninitiative=9'
    )
    await table.play(f"/combat start file:{file}\n/gm set Al,Rat hp:-2\n/combat end")
    answer = await table.play(f"/combat start file:{file}")
    assert (member(answer, "Al")["hp"], member(answer, "Al")["conditions"], member(answer, "Rat")["hp"]) == (1, [], 5)
    assert "HP 1/9" in answer["notice"]
    await press(table, "gm", "Rest: start at full strength")
    assert member(await table.play("/combat status"), "Al")["hp"] == 9


async def test_in_discord_a_player_makes_a_sheet_and_joins_by_taps_and_a_form(tmp_path):
    async with Server(tmp_path, locale="ja") as server:
        gm, ann = server.member("gm"), server.member("ann")
        await gm.slash(server.channel, "combat start")
        offer = await ann.slash(server.channel, "combat join")
        form = await ann.click(offer.response, label="シートを作る")
        fields = {"name": "カイ", "classes": "ファイター3", "abilities": "12 18 18 15 9 10", "weapons": "斧 威力=20"}
        card = await ann.submit_modal(form, fields)
        form = await ann.click(card.response, label="不足を入力")
        card = await ann.submit_modal(form, {"a": "４"})
        assert "防護点 4" in card.response.content
        await ann.click(card.response, label="戦闘に参加")
        assert any("カイ** が参戦" in message.content for message in server.public())
