import pytest


@pytest.mark.parametrize("command", ["gm setting", "server setting"])
async def test_a_setting_can_be_given_with_its_value_in_the_name(table, command):
    await table.play(f"@manager /{command} name:strict:off")
    assert (await table.session.referee.look(table.session.call("manager"))).settings["strict"] == "off"
