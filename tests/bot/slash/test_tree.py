"""The synced payload against Discord's limits, which simcord does not check."""

import re

from bot.commands import COMMANDS
from bot.text.markup import utf16_length

SUBCOMMAND, GROUP = 1, 2


def walk(nodes):
    for node in nodes:
        yield node
        yield from walk(node.get("options", []))


def versions(node, field):
    return [node[field], *node.get(f"{field}_localizations", {}).values()]


def size(node):
    """As Discord counts towards its 8,000: the longest version of each name and description, and each value."""
    own = sum(max(map(len, versions(node, field))) for field in ("name", "description") if field in node)
    return own + len(str(node.get("value", ""))) + sum(map(size, node.get("options", []) + node.get("choices", [])))


def leaves(payload):
    found = {}
    for top in payload:
        subcommands = [one for one in top["options"] if one["type"] == SUBCOMMAND]
        found |= {f"{top['name']} {one['name']}": one for one in subcommands} or {top["name"]: top}
    return found


async def test_payload_is_within_every_limit(server):
    (payload,) = server.syncs
    assert len(payload) <= 100
    assert {top["name"]: size(top) for top in payload if size(top) > 8000} == {}
    for node in walk(payload):
        options, choices = node.get("options", []), node.get("choices", [])
        assert node["type"] != GROUP
        assert node["name_localizations"].keys() == node["description_localizations"].keys() == {"ja"}
        assert all(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower() for name in versions(node, "name")), node
        assert all(1 <= utf16_length(text) <= 100 for text in versions(node, "description")), node["description"]
        assert max(len(options), len(choices)) <= 25, node["name"]
        assert not (choices and node.get("autocomplete"))
        assert all(1 <= utf16_length(text) <= 100 for one in choices for text in (*versions(one, "name"), one["value"]))
        required = [option.get("required", False) for option in options]
        assert required == sorted(required, reverse=True), node["name"]


async def test_no_name_in_either_language_clashes_with_a_sibling(server):
    (payload,) = server.syncs
    for siblings in [payload, *(node["options"] for node in walk(payload) if "options" in node)]:
        names = [name for node in siblings for name in set(versions(node, "name"))]
        assert [name for name in names if names.count(name) > 1] == []


async def test_payload_holds_every_listed_command_with_its_options(server):
    synced = {name: {one["name"] for one in leaf["options"]} for name, leaf in leaves(server.syncs[0]).items()}
    assert synced == {name: set(command.options) for name, command in COMMANDS.items() if command.listed}


async def test_kinds_choices_and_japanese_names_reach_discord(server):
    synced = leaves(server.syncs[0])

    def option(command, name):
        return next(one for one in synced[command]["options"] if one["name"] == name)

    assert synced["attack"]["name_localizations"] == {"ja": "攻撃"}
    assert (synced["attack"]["contexts"], synced["roll"]["contexts"]) == ([0], [0, 1])
    kinds = {("attack", "target"): 3, ("gm set", "hp"): 4, ("gm set", "hidden"): 5, ("gm transfer", "to"): 6}
    kinds |= {("combat start", "file"): 11, ("skill", "class"): 3}
    assert {key: option(*key)["type"] for key in kinds} == kinds
    assert option("attack", "target")["autocomplete"]
    assert option("gm damage", "amount")["required"]
    prone = next(choice for choice in option("posture", "to")["choices"] if choice["value"] == "prone")
    assert prone["name_localizations"] == {"ja": "転倒"}


async def test_commands_are_synced_only_when_changed_or_asked(server):
    await server.restart()
    assert len(server.syncs) == 1
    server.commands = {name: command for name, command in COMMANDS.items() if name != "wait"}
    await server.restart()
    assert len(server.syncs) == 2
    await server.restart(resync=True)
    assert len(server.syncs) == 3
