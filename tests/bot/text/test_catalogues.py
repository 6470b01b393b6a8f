import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl

import bot
import rules
from bot.commands import COMMANDS
from bot.commands.gm.settings import SETTINGS
from bot.referee.declaration import command_wording, option_wording
from bot.text.catalogue import catalogue
from bot.text.narration import message_id
from rules.common.events import Event, Outcome, Refusal
from rules.games import GAMES
from tests.support.catalogues import descendants, entries, patterns

SOURCES = [path for package in (bot, rules) for path in Path(package.__file__).parent.glob("**/*.py")]


@pytest.mark.parametrize("language", ["ja", "en"])
def test_catalogue_parses_and_defines_each_message_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    counts = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message))
    assert [name for name, count in counts.items() if count > 1] == []


def test_both_languages_have_the_same_messages_and_variables():
    assert patterns("ja") == patterns("en")


def test_every_event_has_a_message_of_its_own_that_uses_only_its_fields():
    kinds = [kind for kind in descendants(Event) if kind not in (Refusal, Outcome)]
    assert [name for name, count in Counter(map(message_id, kinds)).items() if count > 1] == []
    for kind in kinds:
        name, fields = message_id(kind), set(kind.__struct_fields__)
        used = {key: {re.sub("_(total|dice)$", "", one) for one in found} for key, found in patterns("en").items()}
        assert name in used
        assert used[name] | used.get(f"{name}.working", set()) <= fields, name
        assert used.get(f"{name}.then", set()) | used.get(f"{name}.aside", set()) <= fields, name
        for veiled in ("veiled", "veiled-then", "veiled-working"):
            assert used.get(f"{name}.{veiled}", set()) <= fields, name


def test_every_message_named_in_the_source_exists_and_gets_its_variables():
    prefixes = {"Mistake": "mistake-", "say": "", "announce": "", "whisper": "", "headline": ""}
    checked = 0
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
                callee = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                if callee in prefixes:
                    name, given = prefixes[callee] + node.args[0].value, {key.arg for key in node.keywords}
                    assert name in patterns("en"), f"{path.name}: {name}"
                    assert None in given or patterns("en")[name] <= given, f"{path.name}: {name}"
                    checked += 1
    assert checked > 50


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_command_option_and_choice_is_worded(language):
    say = catalogue(language)
    for command in COMMANDS.values():
        if command.listed:
            assert command_wording(say, command.name.split()[0]).description
            assert command_wording(say, command.name).description
            names = [option_wording(say, command.name, option).name for option in command.options]
            assert len(set(names)) == len(names), command.name
            assert language == "ja" or names == list(command.options), command.name
            choices = [choice for option in command.options.values() for choice in option.choices]
            assert [choice for choice in choices if f"term-{choice}" not in patterns(language)] == []


def test_every_setting_condition_check_and_question_is_worded():
    words = {*SETTINGS, *(choice for one in SETTINGS.values() for choice in one.choices if choice[-1].isalpha())}
    for game in GAMES.values():
        words |= {game.name, *game.conditions, *game.checks, *(ask.kind for ask in game.questions)}
        words |= {choice for question in game.questions.values() for choice in question.standing_choices}
    assert [word for word in words if f"term-{word}" not in patterns("en")] == []
    assert [name for name in SETTINGS if f"setting-{name}" not in patterns("en")] == []


@pytest.mark.parametrize(("days", "worded"), [(0, "within a day"), (1, "a day ago"), (12, "12 days ago")])
def test_a_number_chooses_its_own_wording(days, worded):
    assert catalogue("en")("past-combat", number=1, about="Wolf", days=days) == f"1. Wolf ({worded})"
