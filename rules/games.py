"""The games that can be played. A new game or edition is listed here, and nowhere else."""

from rules.abilities.model import Ability
from rules.engine.fight import AnyGame, Fight
from rules.engine.game import Game
from rules.engine.state import Combatant, FightState, Step
from rules.swordworld.editions.sw2a.game import SwordWorld2A
from rules.swordworld.editions.sw20.game import SwordWorld20
from rules.swordworld.editions.sw25.game import SwordWorld25
from rules.swordworld.notation import lazy_patterns, writer
from rules.swordworld.notation.reader import read_abilities
from rules.zones import spells
from rules.zones.game import Zones

# Any game and its fights, as the bot sees them: with only the state that all games share.
SharedState = FightState[Combatant, Step]
SharedFight = Fight[SharedState, Combatant]
SharedGame = Game[SharedFight, SharedState, Combatant]
# What a server's library holds, for every game that has one, and how one is written in a language.
LibraryAbility = Ability
write_ability, write_heading = writer.write_ability, writer.write_heading
# One of them without the parts that its own game has no rule for.
usable_part = spells.usable_part

_ALL: list[AnyGame] = [SwordWorld2A(), SwordWorld25(), SwordWorld20(), Zones()]
GAMES: dict[str, SharedGame] = {one.name: one for one in _ALL}
DEFAULT_GAME = SwordWorld2A.name


def warm_up() -> None:
    """Compiles the notation's patterns now, or the first paste would hold up every table."""
    lazy_patterns.compile_all()
    read_abilities("○再生\n▶【炎】2d")


def editions_of(ruleset: str) -> list[str]:
    """The games that take the same sheets, files and saved encounters as that one."""
    game = GAMES.get(ruleset)
    return [one.name for one in _ALL if one.sheet is game.sheet] if game else [ruleset]


def family(ruleset: str) -> str:
    """The name under which a game's editions keep what they share."""
    return editions_of(ruleset)[0]
