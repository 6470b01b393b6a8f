"""The GM's commands that only Zones has."""

from bot.context import Context
from bot.declaration import command
from rules.events import Mistake
from rules.zones.enlisting import change_scene
from rules.zones.game import ZONES
from rules.zones.sheet import Scene


@command("combat field")
async def field(ctx: Context, small: bool | None = None, indoors: bool | None = None) -> None:
    fight = ctx.gm_play()
    if fight.game is not ZONES:
        raise fight.foreign_command("combat field")
    if (small, indoors) == (None, None):
        raise Mistake("nothing-to-set")
    old = fight.combat.scene
    change_scene(fight, Scene(old.indoors if indoors is None else indoors, old.small if small is None else small))
