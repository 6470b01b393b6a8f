"""The two files of `/combat log` and `/party log`."""

from collections.abc import Callable, Sequence
from html import escape
from importlib.resources import files
from itertools import groupby, pairwise
from string import Template
from typing import NamedTuple

from bot.calls import File
from bot.pictures.map import lay_out, round_title
from bot.pictures.map_marks import as_svg
from bot.pictures.map_tokens import health
from bot.replay import prose
from bot.replay.timeline import Step
from bot.runtime import give_way
from bot.store.tables import Revision
from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, plain
from rules.common.events import Mistake
from rules.engine.view import CombatantView, View

# Together these keep a file well under Discord's 10 MiB.
TEXT_BYTES = 6 * 2**20
MAP_BYTES = 3 * 2**20
# What one map may cost, counted in combatants, besides its own; and what all the maps of a file may.
MAP_COST, MAPS_COST = 8, 4000

Look = Callable[[Revision], View]


class Opening(NamedTuple):
    heading: Markup
    # How things stood at the end, in Discord's markdown. It may be empty.
    summary: str


class Export(NamedTuple):
    files: list[File]
    parts: int


def _split(sizes: list[int]) -> list[slice]:
    starts, size = [0], 0
    for index, more in enumerate(sizes):
        if size and size + more > TEXT_BYTES:
            starts.append(index)
            size = 0
        size += more
    return [slice(*ends) for ends in pairwise([*starts, len(sizes)])]


def _thinned(indices: Sequence[int], most: int) -> Sequence[int]:
    """Returns at most `most` of the indices, evenly spaced and with the last among them."""
    return indices[::-1][:: -(-len(indices) // max(1, most))][::-1]


def _steps_with_maps(steps: list[Step], most: int) -> Sequence[int]:
    """The steps that get a map: all if there is room, and else the ends of rounds before any others."""
    if len(steps) <= most:
        return range(len(steps))
    ends = [index for index, (step, then) in enumerate(pairwise(steps)) if step.round != then.round]
    chosen = _thinned([*ends, len(steps) - 1], most)
    return sorted({*chosen, *_thinned(range(len(steps)), most - len(chosen))})


def _text(markdown: str) -> str:
    return escape(plain(markdown))


def _row(say: Catalogue, who: CombatantView) -> str:
    vitals = _text(say.term(who.state)) if who.hp is None else f"HP {who.hp}/{who.max_hp}"
    vitals += f" MP {who.details.mp}/{who.details.max_mp}" if who.details.max_mp else ""
    notes = _text(say.show([*who.conditions, *(effect.name for effect in who.details.effects)]))
    bar = f'<u style="width:{health(who):.0%}"></u>'
    return f'<li class="{who.side}"><b>{escape(who.name)}</b><i>{vitals}</i>{bar}<small>{notes}</small></li>'


def _scene(say: Catalogue, seen: View) -> str:
    give_way()
    rows = "".join(_row(say, who) for who in seen.combatants.values())
    picture = "" if seen.between_fights else as_svg(lay_out(say, seen))
    return f"<figure>{picture}</figure><ul>{rows}</ul>"


def _scenes(say: Catalogue, steps: list[Step], look: Look) -> dict[int, str]:
    """Returns maps as HTML, by the index of the step that each follows."""
    crowd = max(len(look(steps[index].revision).combatants) for index in _thinned(range(len(steps)), 8))
    scenes = {
        index: _scene(say, look(steps[index].revision))
        for index in _steps_with_maps(steps, MAPS_COST // (MAP_COST + crowd))
    }
    while len(scenes) > 1 and sum(len(scene.encode()) for scene in scenes.values()) > MAP_BYTES:
        scenes = {index: scenes[index] for index in _thinned(list(scenes), len(scenes) // 2)}
    return scenes


def _title(say: Catalogue, round_: int | None) -> Markup:
    return say("replay-between-fights") if round_ is None else round_title(say, round_)


def _page(say: Catalogue, opening: Opening, steps: list[Step], told: list[str], look: Look) -> str:
    sections, start = [], 0
    if opening.summary:
        told = [prose.html(say, opening.summary) + told[0], *told[1:]]
    for index, scene in _scenes(say, steps, look).items():
        first, last = steps[start].round, steps[index].round
        rounds = say("replay-rounds", first=first, last=last) if first and last and first < last else _title(say, last)
        story = "".join(told[start : index + 1])
        sections.append(f"<section><h2>{_text(rounds)}</h2><article>{story}</article>{scene}</section>\n")
        start = index + 1
    labels = {name: _text(say(f"replay-{name}")) for name in ("previous", "next", "jump", "position")}
    template = Template((files(__package__) / "page.html").read_text("utf-8"))
    return template.substitute(labels, language=say.language, title=_text(opening.heading), sections="".join(sections))


def _markdown(say: Catalogue, opening: Opening, steps: list[Step]) -> str:
    blocks = [f"# {opening.heading}\n"]
    if opening.summary:
        blocks.append(prose.markdown(say, opening.summary))
    for round_, taken in groupby(steps, lambda step: step.round):
        blocks += [f"## {_title(say, round_)}\n", *(prose.markdown(say, step.text, step.undone) for step in taken)]
    return "\n".join(blocks)


def export(say: Catalogue, opening: Opening, steps: list[Step], look: Look, part: int) -> Export:
    """Returns one part of the log and the replay, counted from 1. `look` opens a revision as the reader sees it."""
    told = [prose.html(say, step.text, step.undone) for step in steps]
    # Markdown keeps the backslashes that HTML drops, so either may be the longer.
    parts = _split([max(len(html.encode()), len(step.text.encode())) for html, step in zip(told, steps, strict=True)])
    if not 1 <= part <= len(parts):
        raise Mistake("no-such-part", parts=len(parts))
    chosen, suffix = parts[part - 1], f"-{part}" if len(parts) > 1 else ""
    log, page = _markdown(say, opening, steps[chosen]), _page(say, opening, steps[chosen], told[chosen], look)
    return Export([File(f"log{suffix}.md", log.encode()), File(f"replay{suffix}.html", page.encode())], len(parts))
