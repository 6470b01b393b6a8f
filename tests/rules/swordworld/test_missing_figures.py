"""What the GM is told when asked for a figure."""


async def test_only_a_check_is_asked_for_without_the_seven(table):
    await table.play("/demo\n/gm add name:Goblin hp:99 initiative:1\n/combat begin\n!dice 5 5 3 4")
    evasion, defence = await table.play("/attack Goblin"), await table.play("/answer 0")
    assert "evasion? Give a check's base value, without the 7" in evasion["text"]
    assert "defence?" in defence["notice"] and "without the 7" not in defence["notice"]
