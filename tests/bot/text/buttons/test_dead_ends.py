"""Buttons that are left out because they could lead only to an error."""

from tests.support.driver import Driver, labels
from tests.support.paths import FIXTURES


async def test_allow_is_not_offered_for_what_could_not_be_done_even_so(database):
    table = Driver(database, FIXTURES, "ja")
    await table.play("/combat start file:zones-duel.toml\n/combat begin")
    assert (await table.send("/attack actor:Orc target:Ann"))["rule"]
    assert labels(table.reply) == ["許可する"]
    refused = await table.send("/attack actor:Orc target:Orc")
    assert refused["rule"] and labels(table.reply) == []
    assert refused["text"].splitlines()[-1] == (await table.send("/attack actor:Ann target:Ann"))["text"].replace(
        "Ann", "Orc"
    )


async def party_of_one(database):
    table = Driver(database, FIXTURES / "party", "ja")
    await table.play("@bob /sheet import file:members.toml name:ミア\n/パーティ 開始\n@bob /パーティ 参加")
    return table


async def test_the_finish_is_offered_only_while_someone_would_share_in_it(database):
    table = await party_of_one(database)
    for command in ("/party status", "/panel"):
        await table.play("/gm set ミア hidden:false")
        assert "🏁 冒険を精算" in labels(await table.type(command))
        await table.play("/gm set ミア hidden:true")
        assert "🏁 冒険を精算" not in labels(await table.type(command))


async def test_the_partys_status_shows_an_open_question_in_place_of_its_menus(database):
    table = await party_of_one(database)
    await table.play("/library add text:神聖魔法1【祈り】MP1 1体 接触 抵抗:消滅 効果:GMが決める")
    await table.play("/gm add name:犬 side:party hp:9 initiative:1")
    await table.play("!dice 5 5\n@bob /cast 祈り target:犬")
    asked = table.reply
    status = await table.type("@bob /party status")
    assert asked.text.splitlines()[-1] in status.text
    assert "判定" not in labels(status)


async def test_an_older_panel_offers_no_bonus_once_the_last_action_takes_none(database):
    table = Driver(database, FIXTURES, "ja")
    await table.play("/combat start file:zones-duel.toml\n/combat begin\n!dice 6 6 5\n/attack actor:Ann target:Orc")
    button = next(one for one in (await table.type("/panel")).buttons if one.options.get("page") == "amend")
    assert "-2" in labels(await table.press("gm", button))
    await table.play("/gm damage Orc amount:1")
    assert labels(await table.press("gm", button)) == labels(await table.type("/panel"))
