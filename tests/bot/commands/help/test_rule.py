"""/rule, and the text that it shares with the manual."""

import re

import pytest

from bot.calls import LANGUAGES
from bot.commands import COMMANDS
from bot.commands.gm.settings import SETTINGS
from bot.terminal.parser import parse
from bot.text import rulebook
from bot.text.catalogue import catalogue
from rules.common.events import Refusal
from rules.games import GAMES
from rules.swordworld.sheet.feats import NAMES
from tests.support.catalogues import descendants
from tests.support.driver import Driver
from tests.support.paths import FIXTURES, ROOT

each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_every_number_and_every_refusal_has_one_entry(language):
    numbers = [entry.number for entry in rulebook.entries(language) if entry.number and entry.text]
    wanted = [
        f"{letter}{n}" for letter, last in (("H", 47), ("B", 53), ("Z", 25), ("O", 50)) for n in range(1, last + 1)
    ]
    assert sorted(numbers) == sorted(wanted)
    cited = {kind.rule for kind in descendants(Refusal)}
    assert len(cited) > 30 and cited <= set(numbers)


def test_the_languages_have_the_same_entries_and_marks():
    def outline(language, *marks):
        entries = rulebook.entries(language)
        return [(one.number, *(f"**{mark}" in one.text for mark in marks)) for one in entries if one.game == "sw2a"]

    assert outline("en", "Ruling", "Setting", "To confirm") == outline("ja", "裁定", "設定", "要確認")
    assert [one.number for one in rulebook.entries("en")] == [one.number for one in rulebook.entries("ja")]


@each_language
def test_every_entry_fits_a_message_and_every_setting_is_explained(language):
    entries = rulebook.entries(language)
    assert [one.heading for one in entries if len(one.text) > 1800 or len(one.heading) > 80] == []
    text = "".join(one.text for one in entries)
    named = "`{}`".format if language == "en" else lambda name: f"「{catalogue('ja').term(name)}」"
    assert [name for name in GAMES["sw2a"].settings if named(name) not in text] == []
    assert set(re.findall(r"\*\*Setting:\*\* `(\w+)`", rulebook.pages("en")["sw2a"])) <= set(SETTINGS)


@each_language
def test_every_command_in_the_text_exists_and_is_in_the_pages_language(language):
    examples = re.findall(r"(?m)(?:`|^)(/[^`\n]+)", "".join(rulebook.pages(language).values()))
    assert len(examples) > 60
    for example in examples:
        assert len(parse(example).options) == example.count(":"), example
        assert example.isascii() == (language == "en"), example


def test_the_glossary_gives_feats_the_bots_own_names_and_no_term_two():
    sword_world = (ROOT / "docs/glossary.md").read_text("utf-8").partition("## Zones")[0]
    rows = re.findall(r"^\| ((?!日本語)\S+) \| (.+) \|$", sword_world, re.MULTILINE)
    assert len(dict(rows)) == len(rows)
    feats = {(catalogue("ja").term(key), catalogue("en").term(key)) for key in NAMES.keys if not key[-1].isdigit()}
    assert feats <= set(rows)


@pytest.mark.parametrize(
    ("topic", "heading"),
    [
        *((typed, "H39 One consumable a round") for typed in ("H39", "ｈ３９", "h 39", "H-39", "消耗品", "consumable")),
        *((typed, "H1 Acting by initiative") for typed in ("H1", "h01")),
        ("B27", "B27 Prone"),
        ("Z5", "Z5 "),
        ("fast action", "H5 Fast Action"),
        ("《カウンター》", "H40 Counter"),
        ("ｶｳﾝﾀｰ", "H40 Counter"),
        ("spear trample", "H41 "),
        ("wake_target", "H34 Sleep"),
    ],
)
async def test_a_rule_is_found_by_number_or_word_with_no_combat(table, topic, heading):
    answer = await table.play(f"/rule topic:{topic}")
    assert answer["private"] and answer["text"].startswith(f"**{heading}")


async def test_the_reader_gets_the_manuals_text_in_their_own_language(database):
    answer = await Driver(database, FIXTURES, "ja").play("/ルール 項目:potion")
    title, text = answer["text"].split("\n", 1)
    assert title.startswith("**B29 ポーション")
    assert text in (ROOT / "bot/text/rulebook/ja/sw2a.md").read_text("utf-8")


async def test_other_matches_are_buttons(table):
    await table.play("/rule topic:mana stone")
    assert {"topic": "H39"} in [button.options for button in table.reply.buttons]


@pytest.mark.parametrize("topic", ["H48", "H0", "**@everyone**", "・・"])
async def test_no_match_names_the_numbers(table, topic):
    answer = await table.send(f"/rule topic:{topic}")
    assert not answer["ok"] and "H1-H47, B1-B53, Z1-Z25" in answer["text"] and "**@" not in answer["text"]


async def test_with_no_topic_it_says_how_to_ask(table):
    assert "Sword World 2A: H1-H47, B1-B53" in (await table.play("/rule"))["text"]


async def test_autocomplete_searches_the_text_and_puts_the_tables_game_first(table):
    async def suggested(typed):
        option = COMMANDS["rule"].options["topic"]
        return [one.value for one in await table.session.referee.suggest(option, table.session.call("gm"), {}, typed)]

    assert await suggested("ｈ４") == ["H4", *(f"H4{digit}" for digit in range(8))]
    assert "H39" in await suggested("ammunition")
    assert len(await suggested("")) == 25
    await table.play("/combat start ruleset:zones")
    assert (await suggested(""))[0] == "Z1"


async def test_the_edits_that_the_text_suggests_work(table):
    await table.play("""/combat start file:ambush.toml
        /gm feat target:Mia name:sweep figures:needs_two_hands=false
        /gm effect target:Goblin modifier:action-2 rounds:1
        /gm feat target:Sera name:expand_area
        /combat begin
        !dice 1 1""")
    assert "Sweep" in (await table.play("/attack actor:Mia target:Goblin A,Goblin B feat:sweep"))["text"]
    answer = await table.play("!dice 1 1\n/cast actor:Sera spell:Fireball target:Goblin A figures:mp=9 expand:area=-2")
    assert answer["combat"]["combatants"]["Sera"]["mp"] == 36 - 9
    assert (await table.session.seen()).field.last_shape.radius == 1
