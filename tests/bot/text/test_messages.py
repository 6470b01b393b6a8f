import pytest

from bot.text.locales.messages import Messages

SOURCE = """
-game = Sword World
# A comment.
greeting = { $who } plays { -game }{ $days ->
        [1] {" "}for a day
       *[other] {" "}for { $days } days
    }{ $friend ->
        [none] {""}
       *[other] {" "}with { $friend }
    }
    .braces = {"{"}{ $who }{"}"}
"""


def filled(message, **shown):
    return Messages("en", [SOURCE]).find(message).fill(shown)


def test_each_selector_chooses_its_variant():
    assert filled("greeting", who="Al", days="1", friend="none") == "Al plays Sword World for a day"
    assert filled("greeting", who="Al", days="2", friend="Bo") == "Al plays Sword World for 2 days with Bo"


def test_values_and_braces_stay_as_they_are():
    assert filled("greeting.braces", who="{days}\0who\0" * 500) == "{" + "{days}\0who\0" * 500 + "}"


@pytest.mark.logs_errors
def test_a_missing_value_is_logged_and_the_rest_is_told(caplog):
    assert filled("greeting", days="1", friend="none") == "who plays Sword World for a day"
    assert "Unknown external: who" in caplog.text


@pytest.mark.parametrize("message", ["nothing", "greeting.nothing", "-game"])
def test_what_is_no_message_is_not_found(message):
    assert Messages("en", [SOURCE]).find(message) is None
