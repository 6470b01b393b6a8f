"""No number or element of a text is dropped without a word. The texts are model-written."""

import random
import re
import tomllib

import pytest
from msgspec.structs import replace

from rules.swordworld.notation.reader import read_abilities
from tests.support.paths import FIXTURES

# A reach in areas beside the same in metres, a summary, and fields that hold no rule, which stay in the note.
NO_RULE = re.compile(r"\d(?=[(（]\d+[mｍ]|エリア)|(?:概要|用法|必筋|ランク)[:：\n]\S+")


def meant(text):
    return [(one.part, replace(one.ability, note=""), one.unread) for one in read_abilities(text)]


@pytest.mark.parametrize("corpus", sorted(path.name for path in (FIXTURES / "abilities").glob("*.toml")))
def test_changing_any_number_changes_the_ability_or_is_named(corpus):
    rng, vanished, tried = random.Random(corpus), [], 0
    for case in tomllib.loads((FIXTURES / "abilities" / corpus).read_text("utf-8"))["ability"]:
        text = case["text"]
        numbers = list(re.finditer(r"\d+", NO_RULE.sub(lambda found: " " * len(found[0]), text)))
        for number in rng.sample(numbers, min(len(numbers), 2)):
            changed = f"{text[: number.start()]}{int(number[0]) + rng.randint(30, 70)}{text[number.end() :]}"
            tried += 1
            if meant(changed) == meant(text):
                vanished.append(changed)
    assert tried > 40
    assert vanished == []


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("○再生＝5点\nラウンドの終了時にHPが8点回復します。", "再生=5点"),
        ("▶神聖魔法5レベル／魔力7（14）\n神聖魔法を3レベルまで行使できます。", "神聖魔法を3レベルまで行使できます"),
        ("▶真語魔法4レベル／魔力6（15）", "/魔力6(15)"),
        ("【霧】MP3 1体 1分(3ラウンド) 命中-1", "1分(3ラウンド)"),
        ("▶妖精魔法4レベル／魔力6（13）\n風の妖精魔法のみ、半径20mの中で使えます。", "半径20mの中で使えます"),
    ],
)
def test_a_figure_that_is_not_the_abilitys_is_named_and_kept(text, named):
    (reading,) = read_abilities(text)
    assert reading.unread == (named,)
    assert named in reading.ability.note
