"""What abilities spend besides HP and MP: cards, by colour and rank, and counters."""

from rules.common.events import Mistake, Word
from rules.common.glossary import Glossary
from rules.common.names import fold

RANKS = ("B", "A", "S", "SS")
COLOURS = Glossary({"red": "赤", "green": "緑", "black": "黒", "white": "白", "gold": "金"})
COUNTERS = Glossary({
    "uplifting": "⤴ ↑ 高揚 楽素⤴ rhythm⤴", "calming": "⤵ ↓ 鎮静 楽素⤵ rhythm⤵", "enchanting": "♡ ♥ 魅惑 楽素♡ rhythm♡",
    "edge": "陣気", "heaven": "heaven_points 天の命脈点 天", "land": "land_points 地の命脈点 地",
    "human": "human_points 人の命脈点 人",
})  # fmt: skip


def read_rank(text: str) -> str:
    if (rank := fold(text).upper()) not in RANKS:
        raise Mistake("bad-choice", key=Word("rank"), text=text, choices=list(RANKS))
    return rank
