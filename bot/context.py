"""What a command can reach: the caller, the table, its fight, and the changes that will be saved together."""

from typing import Any, Literal, cast

from bot.calls import Call, Language, Reply
from bot.randomness import RecordedDice
from bot.store.database import Change, Database
from bot.store.tables import Revision, Table, Tables, put_settings
from bot.text.catalogue import Catalogue, catalogue
from bot.text.markup import Markup
from bot.text.narration import Narrator
from rules.combat import Combat
from rules.events import Mistake
from rules.fight import AnyFight, Fight
from rules.game import AnyGame
from rules.games import GAMES
from rules.sight import Sight


class Context:
    def __init__(self, call: Call, table: Table, tables: Tables, database: Database, dice: RecordedDice) -> None:
        self.call = call
        self.table = table
        self.tables = tables
        self.database = database
        self.dice = dice
        # Committed with the revision, before anything is answered; dropped if the command is refused.
        self.changes: list[Change] = []
        # Lines that open the narration, as a message and its values.
        self.headlines: list[tuple[str, dict[str, object]]] = []
        # How the revision stands to the one before: a further step, the same step amended, a new combat,
        # or (undo and redo) the given links. None while the command has changed no combat.
        self.lineage: Literal["step", "amend", "start"] | tuple[int | None, int | None] | None = None
        self._fight: AnyFight | None = None

    @property
    def user(self) -> str:
        """The caller, as an owner of documents."""
        return f"user:{self.call.user}"

    @property
    def say(self) -> Catalogue:
        """The reader's language, for private replies."""
        return catalogue(self.call.language)

    @property
    def announce(self) -> Catalogue:
        """The table's language, for public ones."""
        return catalogue(cast(Language, self.table.settings.get("language", self.call.language)))

    @property
    def narrator(self) -> Narrator:
        """For the caller's eyes only."""
        return Narrator(self.say, self._fight.sight_of(self.call.user) if self._fight else None)

    @property
    def last_fight(self) -> AnyFight | None:
        """The table's latest combat, even if it has ended. Changes to it are saved only after `play`."""
        if self._fight is None and (head := self.table.head):
            self.restore(head)
        return self._fight

    @property
    def running(self) -> AnyFight | None:
        fight = self.last_fight
        return fight if fight and not fight.combat.ended else None

    @property
    def fight(self) -> AnyFight:
        if fight := self.running:
            return fight
        raise Mistake("no-combat")

    @property
    def sight(self) -> Sight[Any]:
        return self.fight.sight

    def play(self) -> AnyFight:
        """The running fight, to be changed: the referee will settle, save and narrate it."""
        self.lineage = self.lineage or "step"
        return self.fight

    def gm_fight(self) -> AnyFight:
        """The running fight, if the caller is its GM."""
        if not self.fight.sight.is_gm:
            raise Mistake("gm-only")
        return self.fight

    def gm_play(self) -> AnyFight:
        self.gm_fight()
        return self.play()

    def start(self, game: AnyGame) -> AnyFight:
        self.lineage = "start"
        return self._open(game, game.combat(gm=self.call.user))

    def restore(self, revision: Revision) -> AnyFight:
        combat = revision.open()
        return self._open(GAMES[revision.ruleset], combat)

    def headline(self, message: str, /, **values: object) -> None:
        self.headlines.append((message, values))

    def set(self, name: str, value: str) -> None:
        self.table = self.table._replace(settings=self.table.settings | {name: value})
        self.changes += put_settings(self.table.id, self.table.settings)
        if self._fight:
            self._fight.settings = self.table.settings

    def whisper(self, message: str, /, **values: object) -> Reply:
        return Reply(text=self.say(message, **values), private=True)

    def refusal(self, text: Markup, rule: str | None = None) -> Reply:
        return Reply(text=text, ok=False, private=True, rule=rule)

    def _open(self, game: AnyGame, combat: Combat[Any, Any]) -> AnyFight:
        self._fight = Fight(game, combat, self.dice, self.table.settings, self.call.user)
        return self._fight
