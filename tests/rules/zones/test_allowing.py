"""Whatever a rule refuses, the GM can have carried out."""

import pytest

FAR = "/gm place target:Orc to:foe_rear"
PRONE = "/gm effect target:Ann condition:prone"
REFUSED = [
    ("Z1", "/combat field small:true", "/move to:party_rear"),
    ("Z2", FAR, "/cast spell:Spark target:Orc"),
    ("Z4", "", "/attack actor:Orc target:Ann"),
    ("Z4", "/gm effect target:Orc condition:dead", "/attack actor:Orc target:Ann"),
    ("Z6", "/done", "/defend actor:Ann"),
    ("Z6", "", "/attack target:Orc mode:all_out to:back"),
    ("Z7", "", "/move to:foe_front"),
    ("Z7", "", "/move to:party_rear"),
    ("Z7", "", "/move to:flee"),
    ("Z7", PRONE, "/move to:back"),
    ("Z7", "/gm effect target:Orc condition:fled", "/attack target:Orc"),
    ("Z8", FAR, "/attack target:Orc"),
    ("Z9", "", "/cast spell:Mend target:Orc,Ann"),
    ("Z11", "/gm add name:Wolf hp:9 initiative:1", "/attack target:Orc,Wolf mode:all_out"),
    ("Z13", "/equip weapon:Sword old:drop", "/attack target:Orc weapon:Sword"),
    ("Z16", PRONE, "/attack target:Orc"),
    ("Z17", "/done\n!dice 3 3 4\n/attack target:Ann", "/attack actor:Ann target:Orc"),
    ("Z21", "!dice 1 1 1\n/gm damage target:Ann amount:10\n/done\n/done", "/cast spell:Spark target:Orc"),
]


@pytest.mark.parametrize(("rule", "before", "line"), REFUSED)
@pytest.mark.parametrize("leave", ["/gm allow", "/gm setting name:strict value:off\n{line}"], ids=["allow", "lenient"])
async def test_a_refusal_names_its_rule_and_can_be_overruled(table, rule, before, line, leave):
    await table.play(f"/combat start file:zones-duel.toml\n/combat begin\n{before}")
    refused = await table.send(line)
    assert (refused["ok"], refused["rule"]) == (False, rule)
    done = await table.play(f"!dice {'3 ' * 30}\n" + leave.format(line=line))
    assert rule in done["text"]
    assert done["combat"] != refused["combat"]
    assert (await table.play("/gm next\n/gm next\n/combat status\n/combat end"))["combat"]["ended"]
