"""Discord counts an emoji as two. A field that it could not hold would open empty, and be saved so."""

from tests.support.sheets import stored, submit

LINES = [f"{'🔥' * 30}{number}" for number in range(70)]


async def test_a_list_too_long_for_the_edit_form_is_left_out_of_it_and_kept(table, tmp_path):
    specials = ", ".join(f'"{"🔥" * 250}{number}"' for number in range(10))
    (file := tmp_path / "kai.toml").write_text(
        f'party = [{{ name = "Kai", hp = 9, specials = [{specials}] }}]', "utf-8"
    )
    await table.play(f"/sheet import file:{file}\n/sheet edit")
    assert "specials" not in [field.option for field in table.reply.form.fields]
    await submit(table, "gm")
    assert len((await stored(table, "gm")).specials) == 10


async def test_a_random_table_too_long_for_its_form_is_refused(table, tmp_path):
    (file := tmp_path / "fires.txt").write_text("\n".join(LINES), "utf-8")
    await table.play(f"/table save name:Fires file:{file}")
    reply = await table.session.run("/table save name:Fires")
    assert not reply.ok and not reply.form and "4000" in reply.text.replace(",", "")
