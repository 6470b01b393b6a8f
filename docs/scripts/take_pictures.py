"""Simulated screenshots at a phone's width, by simcord's preview.

    python -m docs.scripts.take_pictures            the manual's pictures, in docs/pictures/
    python -m docs.scripts.take_pictures FOLDER     every kind of message, to look over

Needs `simcord[screenshot]`, `linkify-it-py<2.1` and a `chromium` on the path.
"""

import asyncio
import shutil
import sys
import tempfile
from functools import partialmethod
from io import BytesIO
from pathlib import Path
from unittest import mock

from PIL import Image
from playwright.async_api import BrowserType

from bot.text.catalogue import catalogue
from docs.scripts.further_scenes import live_board, published_scenes, question_scenes, sheet_scenes, zones_scenes
from tests.support.discord.adventure import Adventure
from tests.support.discord.simulated import Server, labels

PHONE = (390, 1100)
IN_THE_MANUAL = ("set-up", "attack", "spells", "preview", "board", "foes", "panel", "card", "summary")
IN_THE_MANUAL += ("party-search", "party-herb", "party-finish")
SPELLS = {"en": ("Fireball", "Holy dart"), "ja": ("火球", "聖なる矢")}


async def scenes(server, language):
    """Plays the demo, and yields each message with its name and its reader."""
    say, table = catalogue(language), server.channel
    gm, ann, bob, cal = map(server.member, ("GM", "PL1", "PL2", "PL3"))

    async def tap(user, message, label, *faces):
        server.dice.faces.extend(faces)
        return (await user.click(message, label=label if isinstance(label, str) else labels(message)[label])).response

    yield "help", gm, (await gm.slash(table, "help")).response
    set_up = (await gm.slash(table, "demo")).response
    yield "set-up", ann, set_up
    rin, garth, noa = (label.removeprefix("🙋 ") for label in labels(set_up)[:3])
    await tap(ann, set_up, 0)
    await tap(bob, set_up, 2)
    await tap(cal, set_up, 1)
    fireball = 'spells=[{{name="{}",mp=8,power=10,radius=3}},{{name="{}",mp=4,power=10}}]'.format(*SPELLS[language])
    await gm.slash(table, "gm set", target=noa, initiative=12, figures=fireball)
    call = await tap(gm, set_up, say("button-begin"))
    yield "targets", ann, await tap(ann, call, say("menu-attack"))
    yield "moves", ann, await tap(ann, call, say("menu-move"))
    blow = await tap(ann, call, 0, 4, 4, 2, 2)
    yield "attack", ann, blow
    yield "stale", ann, await tap(ann, call, 0)
    refusal = (await ann.slash(table, "wait")).response
    yield "refusal", ann, refusal
    yield "appeal", gm, await tap(ann, refusal, 0)
    spells = await tap(bob, blow, say("menu-cast"))
    yield "spells", bob, spells
    preview = await tap(bob, spells, 0)
    yield "preview", bob, preview
    preview_area = await tap(bob, preview, say("button-cast-anyway"), 3, 3, 6, 5, *[1, 2] * 5)
    yield "area", bob, preview_area
    await gm.slash(table, "gm effect", target=garth, condition="poisoned", rounds=3)
    yield "foes", gm, await tap(gm, preview_area, say("menu-attack"))
    yield "board", ann, await live_board(server)
    panel = await tap(gm, await live_board(server), say("button-panel"))
    yield "panel", gm, panel
    yield "card", gm, await tap(gm, await tap(gm, panel, say("button-correct")), 1)
    await gm.slash(table, "gm add", name="Skeleton", count=54, hp=9, initiative=3)
    yield "crowd", ann, await live_board(server)
    await gm.slash(table, "gm remove", target="Skeleton")
    await gm.slash(table, "gm damage", target="#4,#5,#6,#7", amount="50")
    server.dice.faces.extend([1, 1])
    await ann.slash(table, "check", kind="evasion", actor=rin)
    yield "summary", ann, (await gm.slash(table, "combat end")).response


async def take(language, folder, wanted):
    further = () if wanted else (sheet_scenes, question_scenes, published_scenes, zones_scenes)
    for play in (scenes, party_scenes, *further):
        await take_of(play, language, folder, wanted)


async def party_scenes(server, language):
    async for name, reader, message in Adventure(server, language).scenes():
        yield f"party-{name.replace(' ', '-')}", reader, message


async def take_of(play, language, folder, wanted):
    with tempfile.TemporaryDirectory() as scratch:
        async with Server(scratch, locale=language if language == "ja" else "en-US") as server:
            async for name, reader, message in play(server, language):
                if not wanted or name in wanted:
                    async with server.env.preview(server.channel, viewers=[reader]) as preview:
                        shot = await preview.screenshot(target=message, viewport=PHONE, allow_incomplete=True)
                    picture = Image.open(BytesIO(shot.png)).convert("RGB").quantize(128)
                    picture.save(folder / f"{name}-{language}.png", optimize=True)


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "pictures"
    folder.mkdir(exist_ok=True)
    launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
    with mock.patch.object(BrowserType, "launch", launch):
        for language in ("ja", "en"):
            asyncio.run(take(language, folder, () if sys.argv[1:] else IN_THE_MANUAL))
