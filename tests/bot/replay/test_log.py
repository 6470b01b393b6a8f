"""/combat log's two files, as text."""

import re

import pytest

from bot.replay import export
from bot.store.tables import append

START = "/combat start file:ambush.toml\n/combat begin\n"


async def files(table, line="/combat log"):
    answer = await table.play(line)
    assert answer["private"]
    return [file.data.decode() for file in table.reply.files]


def hurt(*amounts):
    return "".join(f"/gm damage target:Aldo amount:{amount}\n" for amount in amounts)


async def test_players_get_no_secret_and_the_gm_gets_all(table):
    await table.play(f"""{START}/gm add name:Brute hp:7717 initiative:1 figures:mp=6616 alias=Shadow
        /gm add name:Lurker hp:9 initiative:1 figures:hidden=true
        /gm damage target:Brute amount:4
        /combat end""")
    secrets = ("7713", "Lurker", "Brute")
    for line in ("@alice /combat log", "@stranger /combat log", "/combat log shareable:true"):
        for text in await files(table, line):
            assert "Shadow" in text and not any(secret in text for secret in (*secrets, "7717", "6616"))
    for text in await files(table):
        assert all(secret in text for secret in secrets)
    assert "secrets" in table.reply.text


async def test_what_a_hidden_foe_does_changes_no_byte_of_a_players_files(table):
    before = await files(table, f"{START}@alice /combat log")
    await table.play("/gm add name:Lurker hp:9 initiative:1 figures:hidden=true\n/gm place target:Lurker to:90,90")
    await table.play("/gm damage target:Lurker amount:1\n/gm undo")
    assert await files(table, "@alice /combat log") == before


async def test_secrets_follow_the_gm_when_the_table_is_handed_over(table):
    await table.play(f"{START}/gm add name:Lurker hp:9 initiative:1 figures:hidden=true\n{hurt(1)}/gm transfer to:bob")
    assert not any("Lurker" in text for text in await files(table, "@gm /combat log"))
    assert (await files(table, "@bob /combat log"))[1].count("Lurker (hidden)") == 3


@pytest.mark.parametrize(
    ("script", "left", "undone"),
    [
        (hurt(1, 2) + "/gm undo\n" + hurt(4), [33, 29], [1]),
        (hurt(1, 2) + "/gm undo\n/gm undo", [], [2]),
        (hurt(1, 2) + "/gm undo\n/gm undo\n/gm redo\n/gm redo", [33, 31], []),
        (hurt(1, 2) + "/gm undo\n/gm undo\n/gm redo\n" + hurt(4, 8) + "/gm undo", [33, 29], [1, 1]),
        (hurt(1, 2) + "/gm undo\n" + hurt(4) + "/gm undo\n/gm undo\n/gm redo", [33], [2]),
        (hurt(1) + "/gm setting name:strict value:off\n" + hurt(2) + "/combat end\n/gm undo", [33, 31], [1]),
    ],
)
async def test_the_log_tells_the_fight_as_it_finally_went(table, script, left, undone):
    await table.play(START + script)
    for text in await files(table):
        assert [int(hp) for hp in re.findall(r"→ ?\**(?:<b>)?(\d+)", text)] == left
        assert [int(count) for count in re.findall(r"taken back here: (\d+)", text)] == undone


async def test_markdown_has_a_heading_a_round_and_quotes_the_working(table):
    await table.play(START + "!dice 1 1\n/attack actor:Mia target:Goblin A\n" + "/gm next\n" * 9)
    log, _ = await files(table)
    assert re.findall("^#.*", log, re.MULTILINE)[:4] == [
        *("# Combat log: Sword World 2A", "## Set-up", "## Round 1", "## Round 2")
    ]
    assert re.search(r"^> .*2D\[1,1\]", log, re.MULTILINE) and "-#" not in log


@pytest.mark.parametrize(
    ("script", "total", "undone"),
    [
        ("", 16, False),
        ("/gm amend bonus:1", 17, False),
        ("/gm undo", 11, True),
        ("/gm undo\n/gm redo", 16, False),
        ("/gm undo\n/gm amend bonus:2", 13, True),
    ],
)
async def test_an_amended_action_is_told_once_as_it_finally_went(table, script, total, undone):
    await table.play(f"{START}!dice 1 2 3 3\n/attack actor:Mia target:Goblin A\n/gm amend bonus:5\n{script}")
    log, _ = await files(table)
    assert re.findall(r"accuracy: 2D\[1,2\].*?= (\d+)", log) == [str(total)]
    assert ("forgotten modifier" in log, "taken back" in log) == (total != 11, undone)


async def test_only_the_latest_combat_is_exported(table):
    assert not (await table.send("/combat log"))["ok"]
    log, page = await files(table, f"{START}/combat end\n/combat start file:bridge.toml\n/combat log")
    assert "Mia" not in log + page and "Bran" in log and ">front line</text>" in page


async def test_a_log_too_long_for_a_file_comes_in_parts_that_lose_nothing(table, monkeypatch):
    whole, _ = await files(table, START + hurt(*[1] * 20) + "/combat log")
    monkeypatch.setattr(export, "TEXT_BYTES", 900)
    logs = [(await files(table))[0]]
    while (button := table.reply.buttons[0]).options["part"] == len(logs) + 1:
        logs.append((await files(table, f"/combat log part:{button.options['part']}"))[0])
    told = [[line for line in text.splitlines() if line and line[0] != "#"] for text in (whole, "".join(logs))]
    assert len(logs) > 1 and told[0] == told[1]
    assert not (await table.send(f"/combat log part:{len(logs) + 1}"))["ok"]


async def test_five_thousand_revisions_of_sixty_stay_under_discords_limit(table, database):
    await table.play(START + f"/gm add name:{'骸' * 55} count:50 hp:20 initiative:1")
    revision, record = (await table.session.referee.tables.history("terminal:main", 1))[-1]
    record = record._replace(players_text="あ" * 700)
    copies = (revision._replace(number=number, undo=number - 1) for number in range(4, 5001))
    await database.write([append("terminal:main", copy, record) for copy in copies])
    table.session.referee.tables.forget("terminal:main")
    _, page = await files(table, "@alice /combat log")
    assert "part 1 of 2" in table.reply.text and 10 < page.count("<svg") < 100
    assert all(5 * 2**20 < len(file.data) < 10 * 2**20 for file in table.reply.files)
