"""Japanese readers are told of commands and options by the names that their Discord shows."""

import re
from pathlib import Path

import pytest

from bot.commands import COMMANDS
from bot.declaration import local_name, option_wording
from bot.text.catalogue import catalogue
from tests.conftest import FIXTURES
from tests.driver import Driver

ROOT, SAY = Path(__file__).parents[1], catalogue("ja")
LISTED = {local_name(SAY, name): one for name, one in COMMANDS.items() if one.listed}
GROUPS = {name.split()[0] for name in LISTED if " " in name}
TEXTS = [ROOT / "README.ja.md", *(ROOT / "docs/ja").glob("*.md"), *(ROOT / "bot/text/locales/ja").glob("*.ftl")]
# These pages are for whoever runs the program, whose scripts and metrics use the English names.
FOR_OWNERS = ("terminal.md", "hosting.md", "operations.md")
MENTION = re.compile(r"(?:^|(?<=[\s`（。、]))/([^\W\d]+)(?: (\w+))?([^`。\n/]*)", re.MULTILINE)


def unknown(first, second, rest):
    if first in GROUPS and (not second or re.match("[ぁ-ん](?![ぁ-ん]*直す)", second)):
        return []
    name, rest = (f"{first} {second}", rest) if first in GROUPS else (first, f" {second}{rest}")
    if name not in LISTED:
        return [name]
    options = {option_wording(SAY, LISTED[name].name, option).name for option in LISTED[name].options}
    return [f"{name} {option}" for option in re.findall(r" (\w+):", rest) if option not in options]


def test_every_command_and_option_that_a_japanese_text_names_exists():
    texts = {
        path.name: re.sub("(?m)^#.*", "", path.read_text("utf-8")) for path in TEXTS if path.name not in FOR_OWNERS
    }
    mentions = [(name, mention) for name, text in texts.items() for mention in MENTION.findall(text)]
    assert len(mentions) > 100
    assert [(name, wrong) for name, mention in mentions for wrong in unknown(*mention)] == []


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("/gm 自動 常時:True", "/gm 自動 には 行動者 の指定が必要です。"),
        ("/gm ダメージ 対象:Mia 点数:たくさん", "点数 には"),
        ("/防御専念", "/防御専念 は別のゲーム用"),
        ("/装備 武器:Short bow 逆手:True", "逆手 は別のゲーム用"),
        ("/戦闘 参加 名前:Mia シート:Mia", "名前、シート はどれか1つ"),
        ("/gm 設定 名前:ルール厳守 値:たぶん", "ルール厳守 に「たぶん」"),
        ("/起こす taget:Mia", "/起こす に「taget」というオプションはありません。使えるもの：対象、行動者"),
    ],
)
async def test_a_mistake_names_them_in_japanese(database, line, told):
    table = Driver(database, FIXTURES, "ja")
    await table.play("/combat start file:ambush.toml\n/combat begin")
    assert told in (await table.send(line))["text"]
