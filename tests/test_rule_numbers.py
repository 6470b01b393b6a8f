import re
import tomllib
from pathlib import Path

import rules
from tests.support.paths import SCENARIOS

RULES = Path(rules.__file__).parent
LAST = {"h": 47, "b": 53, "z": 25, "o": 50}
# The line and the plane.
NOT_BUILT = ["o20", "o21", "o22"]
NUMBERED = [f"{letter}{number:02}" for letter, last in LAST.items() for number in range(1, last + 1)]


def test_every_numbered_rule_has_a_scenario_that_cites_it():
    cited = {word for path in SCENARIOS.glob("**/*.play") for word in re.findall(r"[hbzo]\d\d(?=_)", path.name)}
    assert [rule for rule in NUMBERED if rule not in cited] == NOT_BUILT


def test_every_house_rule_is_cited_in_its_edition_and_nowhere_else_in_the_rules():
    edition = RULES / "swordworld" / "editions" / "sw2a"
    index = set(re.findall(r"\bH(\d+)\b", (edition / "game.py").read_text("utf-8")))
    assert index == {str(number) for number in range(1, LAST["h"] + 1)}
    others = (path for path in RULES.glob("**/*.py") if edition not in path.parents)
    assert [path for path in others if re.search(r"\bH\d+\b", path.read_text("utf-8"))] == []


def test_no_code_tests_for_an_edition_by_its_name():
    shared = [path for package in (RULES, RULES.parent / "bot") for path in package.glob("**/*.py")]
    comparison = re.compile(r"""(==|!=| in) *\(?["']sw2[a05]["']""")
    testing = {path.name for path in shared if comparison.search(path.read_text("utf-8"))}
    # Format 1 had only the one edition to upgrade.
    assert testing <= {"snapshots.py"}


def test_no_class_of_an_edition_is_named_outside_its_folder():
    edition = RULES / "swordworld" / "editions" / "sw2a"
    named = re.compile("|".join(f'"{key}"' for key in tomllib.loads((edition / "classes.toml").read_text("utf-8"))))
    others = (path for path in RULES.glob("**/*.py") if edition not in path.parents)
    assert [path for path in others if named.search(path.read_text("utf-8"))] == []
