import re

from tests.test_scenarios import SCENARIOS

NUMBERED = [*(f"h{number:02}" for number in range(1, 48)), *(f"z{number:02}" for number in range(1, 26))]


def test_every_numbered_rule_has_a_scenario_that_cites_it():
    cited = {word for path in SCENARIOS.glob("**/*.play") for word in re.findall(r"[hz]\d\d(?=_)", path.name)}
    assert [rule for rule in NUMBERED if rule not in cited] == []
