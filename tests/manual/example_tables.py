"""The tables at which examples are tried, peopled by those whom the examples name."""

import re

# The set-up below is in English. For Japanese examples, these names are swapped.
JAPANESE = {
    "Rin": "リン", "Mia": "ミア", "Aldo": "アルド", "Goblin": "ゴブリン", "Bandit chief": "山賊の頭",
    "Wolf": "オオカミ", "Dire wolf": "狼", "Holy dart": "聖なる矢", "Fireball": "ファイア・ボール", "Dagger": "短剣",
    "Bow": "弓", "Spot": "探索", "Loot": "戦利品", "Weather": "天気", "Kai": "カイ",
    "Potion": "ポーション",
}  # fmt: skip

_BELONGINGS = """/sheet new name:Lune classes:fighter 3 abilities:12 12 12 12 12 12 weapons:Bow category=bow power=9
    /macro save name:Spot dice:2d+7
    /table save name:Loot entries:a;b
    /table save name:Weather entries:a;b
    /library add text:[Glimmer] MP5 one half power 10
    /roll S2d6"""
_FOE = "hp:90 initiative:1 accuracy:1 damage:2d evasion:1 defence:1 figures:fortitude=1 willpower=1"
_SWORD_WORLD = f"""/combat start
    /gm add name:Rin side:party hp:30 initiative:20 figures:at=[0,0] mp=99 defence=1 abilities=12 12 12 12 12 12
    /gm set Rin figures:classes=fighter 5, rider 5, high_sorcerer 5 feats=expand_all,magic_convergence,power_attack
    /gm set Rin figures:weapons=[{{name="Spear",category="spear",power=9,range=20}},{{name="Dagger",power=1}}]
    /gm set Rin figures:spells=[{{name="Holy dart",mp=1,power=9,range=30,rounds=3}}] items.Potion.heal=9
    /gm set Rin figures:spells={{"Fireball"={{mp=1,power=9,range=30,radius=4,rounds=3}}}}
    /gm add name:Mia side:party {_FOE} at=[-1,0]
    /gm add name:Aldo side:party {_FOE} at=[0,1]
    /gm add name:Golem side:party {_FOE} at=[0,-2] kind=golem master=Rin
    /gm add name:Goblin count:2 {_FOE} at=[14,0] reputation=9
    /gm add name:Wolf count:2 {_FOE} at=[9,6]
    /gm add name:Bandit chief {_FOE} at=[9,-6]
    /gm add name:Wyrm initiative:1 figures:at=[0,9] move=30 parts.Head.hp=9 parts.Tail.hp=9"""
_BEGUN = f"{_SWORD_WORLD}\n/combat begin"
_ZONES = """/combat start ruleset:zones
    /gm add name:Bran side:party hp:20 initiative:20 accuracy:12 figures:at=front_line abilities=12 12 12 12 12
    /gm set Bran figures:weapons.Sabre.damage=2d6 weapons.Dagger.damage=1d6
    /gm add name:Dire wolf hp:90 initiative:1 evasion:5 figures:at=front_line"""

# In the order in which they are tried. The duel is early, since a forecast of it is quick.
TABLES = {
    "idle": _BELONGINGS,
    "duel": f"""/combat start
        /gm add name:Hero side:party hp:9 initiative:9 accuracy:30 damage:2d+9000 evasion:1 defence:0
        /gm add name:Imp {_FOE}
        /combat begin""",
    "setting-up": _SWORD_WORLD,
    "first-turn": _BEGUN,
    "mounted": f"""{_SWORD_WORLD}
        /gm add name:Horse side:party {_FOE} kind=mount master=Rin move=40 at=[0,0]
        /gm effect Rin condition:mounted
        /combat begin""",
    "friends-down": f"""{_BEGUN}
        /gm effect Mia condition:asleep
        /gm set Aldo hp:0
        /gm effect Rin condition:prone""",
    "shared-slot": f"{_SWORD_WORLD}\n/gm set Mia,Aldo,Goblin initiative:20\n/combat begin",
    "after-an-attack": f"{_BEGUN}\n!dice 3 4 3 4\n/attack Goblin A",
    "after-a-low-roll": f"{_BEGUN}\n/gm feat Rin name:change_fate\n!dice 1 2 3 4\n/attack Goblin A",
    "undone": f"{_BEGUN}\n/done\n/gm undo",
    "in-a-melee": f"{_SWORD_WORLD}\n/gm set Goblin A initiative:30\n/combat begin\n!dice 6 6\n/attack Rin\n/gm next",
    "beside-a-melee": f"{_SWORD_WORLD}\n/gm set Mia initiative:30\n/combat begin\n!dice 1 1\n/attack Goblin A\n"
    "/gm place Rin to:12,1",
    "declared": f"{_SWORD_WORLD}\n/gm set Wyrm initiative:30\n/combat begin\n/attack Rin actor:Wyrm/Head",
    "refused": f"{_BEGUN}\n/wait actor:Mia",
    "asked": "/combat start\n/gm add name:Orc hp:9 initiative:9\n/gm add name:Elf side:party hp:9 initiative:1\n"
    "/combat begin\n/attack Elf",
    "party": f"{_SWORD_WORLD}\n/gm set Rin player:gm\n/combat end",
    "finished": f"{_SWORD_WORLD}\n/gm set Mia figures:classes=scout 1\n/combat end\n/party finish",
    "sw25-setting-up": f"{_SWORD_WORLD}\n/gm set Rin player:gm\n/switch_game ruleset:sw25",
    "sw25-after-a-check": f"{_SWORD_WORLD}\n/gm set Rin figures:items.Ring.boost=2\n/switch_game ruleset:sw25\n"
    "!dice 3 4\n/check kind:search actor:Rin",
    "zones-setting-up": _ZONES,
    "zones": f"{_ZONES}\n/combat begin",
    "zones-one-hand-free": f"{_ZONES}\n/gm place Bran to:party_front\n/combat begin",
}


def translated(text, language):
    """With the names that the examples in that language use."""
    if language == "en":
        return text
    text = re.sub(r"\b(Goblin|Wolf) ([A-Z])\b", r"\1\2", text)
    return re.sub("|".join(JAPANESE), lambda name: JAPANESE[name[0]], text)
