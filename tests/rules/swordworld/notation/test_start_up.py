"""The notation's patterns are compiled when they are needed, and not as the games are imported."""

import subprocess
import sys

from tests.support.paths import FIXTURES

LONGEST_COMPILED = """
import re
lengths, compile_now = [0], re.compile
re.compile = lambda pattern, flags=0: lengths.append(len(pattern)) or compile_now(pattern, flags)
from rules import games
print(max(lengths))
games.warm_up()
print(max(lengths))
"""


def test_no_table_of_words_is_compiled_until_the_bot_warms_up():
    printed = subprocess.check_output([sys.executable, "-c", LONGEST_COMPILED], cwd=FIXTURES.parents[1], text=True)
    on_import, when_warm = map(int, printed.split())
    assert on_import < 2000 < 20000 < when_warm
