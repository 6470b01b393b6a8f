"""Everything that the page on writing abilities shows is read, with no word left over."""

import re

import pytest

from rules.swordworld.notation.reader import read_abilities
from tests.manual.finding import FENCED, NOTATION_PAGE, SPAN
from tests.support.paths import ROOT

PAGES = [ROOT / "docs" / NOTATION_PAGE, ROOT / "docs/ja" / NOTATION_PAGE]
# These say what an amount does, so they need one.
_NEEDS_AN_AMOUNT = re.compile("physical|fixed|MP damage|drains|heal( MP)?|物理|確定|MPダメージ|吸収|(MP)?回復")


@pytest.mark.parametrize("page", PAGES, ids=["en", "ja"])
def test_every_example_is_understood(page):
    text = page.read_text("utf-8")
    _, headings, words, nested, *_ = (SPAN.findall(section) for section in FENCED.sub("", text).split("\n## "))
    assert len(words) > 80
    examples = [block for _, block in FENCED.findall(text)] + [f"{heading}【技】命中+1" for heading in headings]
    examples += [f"▶【技】{word} 2d" if _NEEDS_AN_AMOUNT.fullmatch(word) else f"▶【技】{word}" for word in words]
    examples += ["▶【技】" + one.replace("\\|", "|") for one in nested]
    unread = {example: found for example in examples for one in read_abilities(example) if (found := one.unread)}
    assert unread == {}
