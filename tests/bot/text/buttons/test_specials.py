"""The buttons for monsters' specials, and for those who suffer them."""

from bot.calls import Button
from tests.support.driver import labels
from tests.support.stage import HERO, ORC

FIRST = ORC | {"initiative": 30}


async def menu(table, kind):
    return await table.press("gm", Button("", "menu", {"kind": kind}))


async def test_a_breath_is_listed_with_the_skills_and_a_spell_with_the_spells(table, begin):
    specials = ["▶[Breath] 7(14)/fortitude/half 20m fire 2d", "Spell [Dart] MP1 30m half power 10"]
    await begin([HERO], [FIRST | {"mp": 9, "specials": specials}])
    spells, skills = [" ".join(labels(await menu(table, kind))) for kind in ("cast", "skill")]
    assert "Dart" in spells and "Breath" not in spells
    assert "Breath" in skills and "Dart" not in skills


async def test_whoever_is_held_escapes_with_one_tap(table, begin):
    coils = FIRST | {"accuracy": 30, "specials": ["○[Coils] on hit(held cannot act escape:muscle/12)"]}
    await begin([HERO], [coils], "/attack target:Hero")
    reply = await table.tap("gm", table.reply, "💪 Escape")
    assert "breaks free" in reply.text and not any("Escape" in label for label in labels(reply))


async def test_automatic_play_escapes_and_uses_an_optional_rider_unasked(table, begin):
    coils = FIRST | {"accuracy": 30, "specials": ["▼[Coils] on hit(held escape:muscle/12)"]}
    await begin([HERO], [coils])
    assert "held" in (await table.play("/gm auto target:Orc"))["combat"]["combatants"]["Hero"]["conditions"]
    assert "breaks free" in (await table.play("/gm auto target:Hero"))["text"]


async def test_a_bare_heading_works_or_offers_its_form(table, begin):
    await begin([HERO], [FIRST | {"specials": ["○機械の身体", "○炎に弱い", "○飛行", "○再生"]}])
    assert [label for label in labels(await menu(table, "skill")) if "📝" in label] == ["📝 炎に弱い", "📝 再生"]
    await table.play("/done")
    table.session.dice.faces.clear()
    answer = await table.play("!dice 6 5 6 5\n/attack target:Orc")
    assert answer["combat"]["combatants"]["Orc"]["hp"] == 20 - (9 + 5 - 2)
