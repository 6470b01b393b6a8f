"""One character, in each of its forms, agrees on every figure that the form holds."""

import json

import msgspec
import pytest

from rules.importers.formats import read_source
from tests.support.paths import FIXTURES
from tests.support.sheets import zipped

FOLDER = FIXTURES / "one_character"
JSON, TEXT, CCFOLIA, UDONARIUM, PALETTE = FORMS = (
    "ytsheet.json", "ytsheet.txt", "ccfolia.json", "udonarium.xml", "palette.txt",
)  # fmt: skip
SHEETS, PIECES = (JSON, TEXT), (CCFOLIA, UDONARIUM)
NAMED, ROLLED = (*SHEETS, *PIECES), (JSON, *PIECES, PALETTE)

# Each figure's path and value, and the forms that hold it.
FIGURES = [
    ("name", "セナ", NAMED),
    ("race", "エルフ", NAMED),
    ("level", 6, FORMS),
    ("classes.scout", 3, FORMS),
    ("classes.sage", 2, FORMS),
    (
        "classes",
        {"fighter": 6, "shooter": 3, "sorcerer": 4, "scout": 3, "sage": 2, "enhancer": 1, "alchemist": 1},
        NAMED,
    ),
    ("abilities", {"dex": 20, "agi": 18, "str": 14, "vit": 13, "int": 24, "mnd": 19}, NAMED),
    ("hp", 33, NAMED),
    ("mp", 31, NAMED),
    ("defence", 5, NAMED),
    ("move", 18, SHEETS),
    ("armour", "metal", SHEETS),
    ("evasion", 8, FORMS),
    ("fortitude", 9, FORMS),
    ("willpower", 9, FORMS),
    ("magic_powers.sorcerer", 9, FORMS),
    ("magic_powers.alchemist", 5, ROLLED),
    ("magic_damage", 2, ROLLED),
    ("checks.monster_knowledge", 7, FORMS),
    ("checks.initiative", 6, FORMS),
    ("checks.scout_technique", 7, ROLLED),
    ("checks.scout_observation", 7, ROLLED),
    ("checks.alchemist_knowledge", 5, ROLLED),
    ("cards", {"green": {"B": 12, "A": 3}, "gold": {"S": 1}}, SHEETS),
    ("weapons.name", ["灰の剣", "灰の剣 2H", "小斧", "樫のクロスボウ"], FORMS),
    ("weapons.hands", [1, 2, 1, 2], FORMS),
    ("weapons.versatile", [None, True, None, None], FORMS),
    ("weapons.accuracy", [10, 10, 9, 6], FORMS),
    ("weapons.power", [13, 23, 12, 25], FORMS),
    ("weapons.critical", [None, None, 11, None], FORMS),
    ("weapons.extra_damage", [9, 9, 8, 5], FORMS),
    ("weapons.category", ["sword", "sword", "axe", "crossbow"], SHEETS),
    ("weapons.strength", [13, 13, 7, 10], SHEETS),
    ("items.name", ["救命草", "魔晶石5点", "魔香水", "アウェイクポーション"], SHEETS),
    ("items.count", [3, 2, None, None], SHEETS),
    ("note", "装飾品: 火よけの首飾り 炎のダメージ-1\n所持品: 麻のロープ", SHEETS),
]
NAMES = [
    ("mana_strike", FORMS),
    ("power_attack", FORMS),
    ("○【行使修正】行使+1", ROLLED),
    *((name, SHEETS) for name in ("《頑強》", "暗視", "鷹の瞳", "樹皮の衣")),
    ("アイテム【アウェイクポーション】1体 接触 解除:気絶、睡眠", SHEETS),
]


def read(content):
    ((_, sheet),) = read_source("x", content).encounter.sheets
    return msgspec.to_builtins(sheet)


@pytest.fixture(scope="module")
def sheets():
    return {form: read((FOLDER / form).read_bytes()) for form in FORMS}


def at(value, path):
    for key in path.split("."):
        value = [one.get(key) for one in value] if isinstance(value, list) else value.get(key)
    return value


@pytest.mark.parametrize("form", FORMS)
def test_it_has_every_figure_that_its_form_holds(sheets, form):
    held = {path: value for path, value, forms in FIGURES if form in forms}
    assert {path: at(sheets[form], path) for path in held} == held
    names = {*sheets[form]["feats"], *sheets[form].get("specials", ())}
    assert names == {name for name, forms in NAMES if form in forms}
    assert at(sheets[form], "weapons.category")[2:] == ["axe", "crossbow"]
    assert "weapons.小斧.range" in sheets[form]["unknown"]


@pytest.mark.parametrize("form", ROLLED)
async def test_its_saved_rolls_give_the_same_totals(table, form):
    await table.play(f"/sheet import file:one_character/{form} name:セナ")
    # A 3 and a 4 give 4 at power 13.
    wanted = {"スカウト技巧": 14, "真語魔法行使": 17, "聞き耳（耳飾り）": 15, "ダメージ/灰の剣1H両+全力攻撃I": 17}
    assert {label: (await table.play(f"!dice 3 4\n/roll {label}"))["roll"]["totals"][0] for label in wanted} == wanted


def test_the_sites_zip_gives_its_json_with_the_rolls_of_its_palette(sheets):
    files = {"セナ.json": JSON, "セナ_チャットパレット.txt": PALETTE, "セナ_ccfolia.txt": CCFOLIA}
    sheet = read(zipped({name: (FOLDER / form).read_bytes() for name, form in files.items()}))
    assert sheet == sheets[JSON] | {key: sheets[PALETTE][key] for key in ("rolls", "variables")}


def test_a_piece_counts_its_herbs_in_a_field():
    herbs = '{"label": "救命草", "value": 2}, {"label": "防護"'
    sheet = read((FOLDER / CCFOLIA).read_text("utf-8").replace('{"label": "防護"', herbs).encode())
    assert sheet["items"] == [{"name": "救命草", "count": 2}]


def changed(**keys):
    return read(json.dumps(json.loads((FOLDER / JSON).read_text("utf-8")) | keys).encode())


def test_a_battle_dancers_first_feat_and_a_bards_further_songs_are_read():
    songs = {
        "lvBar": "1",
        "songAddition": "1",
        "craftSong1": "朝の歌",
        "craftSong2": "終律：嵐",
        "craftSong3": "夜",
    }
    sheet = changed(lvBat="1", combatFeatsLv1bat="挑発攻撃Ⅰ", mysticArts1="[宣]影縫い", **songs)
    assert "taunt" in sheet["feats"]
    assert {"朝の歌", "終律：嵐", "影縫い", "夜"} - {*sheet["specials"]} == {"夜"}


def test_a_weapons_marks_hold_for_its_nameless_second_grip():
    weapons = changed(weapon1Name="[魔]灰の剣", weapon1Note="[打]", weapon2Name="")["weapons"]
    assert [(one.get("magical"), one.get("edged")) for one in weapons[:3]] == [
        (True, False),
        (True, False),
        (None, None),
    ]


def test_what_only_one_school_adds_is_kept_as_text():
    sheet = changed(lvPri="1", magicDamageAddSor="1")
    assert (sheet["magic_damage"], "真語魔法 ダメージ+1" in sheet["note"]) == (2, True)


def test_a_crossbows_figure_that_holds_no_class_level_is_kept_as_its_modifier():
    crossbow = changed(gameVersion="2.0", weapon4DmgTotal="2")["weapons"][3]
    assert (crossbow["damage_bonus"], "extra_damage" in crossbow) == (2, False)


@pytest.mark.parametrize(
    ("written", "items"),
    [
        ("〈救命草〉☐☐☐ 〈魔香草〉■□", {"救命草": 3, "魔香草": 1}),
        ("〈救命草〉×5〈魔香草〉×３", {"救命草": 5, "魔香草": 3}),
        ("救命草3個、魔香草 12、ヒーリングポーション+1", {"救命草": 3, "魔香草": 12, "ヒーリングポーション+1": 1}),
        ("|救命草|4|使用済み1|", {"救命草": 4}),
        ("救命草 (30) × 2 …… 予備", {"救命草": 2}),
        ("魔晶石 5&lt;br&gt;魔晶石（３点）x2&lt;br&gt;魔晶石10点", {"魔晶石 5": 1, "魔晶石(3点)": 2, "魔晶石10点": 1}),
        ("ロープ10m、所持金：1,200G、宝石(500G)", {}),
        ("水袋、" * 200 + "救命草×2", {"救命草": 2}),
    ],
)
def test_belongings_as_players_list_them(written, items):
    assert {one["name"]: one.get("count", 1) for one in changed(items=written).get("items", ())} == items


@pytest.mark.parametrize(
    ("name", "note", "is_magical"), [("銀の短剣", "", True), ("短剣", "銀製", True), ("白銀の剣", "", None)]
)
def test_a_silver_weapon_harms_what_mundane_ones_cannot(name, note, is_magical):
    assert changed(weapon1Name=name, weapon1Note=note)["weapons"][0].get("magical") == is_magical
