"""What a command can reach: the caller, the table, its fight, and the changes that will be saved together."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, cast

from bot.calls import ERASED, Call, Language, Reply
from bot.referee.dice_sources import RecordedDice
from bot.referee.stamps import PublicState, public_stamp, public_state
from bot.store.carried_over import with_party
from bot.store.database import Change, Database
from bot.store.documents import user_owner
from bot.store.open_states import OpenState
from bot.store.servers import ROLE
from bot.store.tables import Revision, Table, Tables, put_settings
from bot.text.catalogue import Catalogue, catalogue
from bot.text.markup import role_mention
from bot.text.narration import Narrator
from rules.common.events import Mistake
from rules.engine.library import Library
from rules.engine.sight import Sight
from rules.engine.state import Combatant
from rules.games import DEFAULT_GAME, GAMES, LibraryAbility, SharedFight, SharedGame, SharedState
from rules.party.between_fights import has_members, party_after

# The language of whoever first used the table, which holds until the table or its server sets one.
FIRST_LANGUAGE = "first_language"
# With more combatants than this, work on them all would keep the other tables waiting.
LARGEST_ON_THE_LOOP = 20
# So would weighing all that they have from a library with more abilities than this.
LARGEST_LIBRARY_ON_THE_LOOP = 200
# So many bytes saved count as one more command in the caller's rate.
_BYTES_EACH = 50_000

T = TypeVar("T")


@dataclass
class Context:
    call: Call
    table: Table
    tables: Tables
    database: Database
    dice: RecordedDice
    # What the server's managers have set.
    server: dict[str, str]
    library: Library[LibraryAbility]
    # Committed together, before anything is answered; dropped if the command is refused.
    changes: list[Change] = field(default_factory=list)
    # The fight as it was loaded.
    before: PublicState | None = None
    # Of the state that it is to save, as JSON.
    saved_size: int = 0
    _fight: SharedFight | None = None
    # What an ended combat leaves, once a command has asked for it.
    _party: SharedFight | None = None
    # The first revision of the combat, or of the time between two, that `_fight` is of. None if it is new.
    _since: int | None = None
    # What `last_fight` took from the open states.
    _taken: OpenState | None = None

    @property
    def settings(self) -> dict[str, str]:
        """The table's own, over its server's."""
        own = self.table.settings
        return {"language": own.get(FIRST_LANGUAGE, self.call.language), **self.server, **own}

    @property
    def default_ruleset(self) -> str:
        """The game of a combat that names none."""
        return self.settings.get("ruleset", DEFAULT_GAME)

    @property
    def present_ruleset(self) -> str:
        """The game that the table last played, or else its default."""
        return self.table.head.ruleset if self.table.head else self.default_ruleset

    @property
    def user(self) -> str:
        """The caller, as an owner of documents."""
        return user_owner(self.call.user)

    @property
    def say(self) -> Catalogue:
        """The reader's language, for private replies."""
        return catalogue(self.call.language)

    @property
    def announce(self) -> Catalogue:
        """The table's language, for public ones."""
        return catalogue(cast(Language, self.settings["language"]))

    @property
    def narrator(self) -> Narrator:
        """For the caller's eyes only."""
        return Narrator(self.say, fight.sight_of(self.call.user) if (fight := self._party or self._fight) else None)

    @property
    def last_fight(self) -> SharedFight | None:
        """The table's latest state: a combat, which may have ended, or the party since."""
        if self._fight is None and (head := self.table.head):
            self._taken = self.tables.open_states.take(head.snapshot, self.library)
            if self._taken:
                fight = GAMES[head.ruleset].resume(self._taken.state, self.dice, self.settings, self.call.user)
                # It was played with this library, so has nothing to take from it.
                fight.library = self.library
                self._fight, self._party, self._since = fight, None, head.combat
            else:
                fight = self.restore(head)
            self.before = public_state(fight)
        return self._fight

    @property
    def to_save(self) -> tuple[SharedFight, int | None]:
        """What a command that returns `Changed` has changed, and the first revision of that, unless it is new."""
        fight = self._party or self.last_fight
        assert fight
        return fight, None if self._party else self._since

    @property
    def running(self) -> SharedFight | None:
        """The combat that is being set up or fought."""
        fight = self.last_fight
        return fight if fight and not (fight.state.ended or fight.state.between_fights) else None

    @property
    def party(self) -> SharedFight | None:
        """The party, while there is no combat."""
        if not (fight := self.last_fight) or not fight.state.ended:
            return None if self.running else fight
        if not self._party and (party := party_after(fight)):
            self._party = self._opened(party.game, party.state)
            self.before = public_state(self._party)
        return self._party

    @property
    def current(self) -> SharedFight | None:
        return self.running or self.party

    @property
    def fight(self) -> SharedFight:
        """The running combat, or else the party."""
        if fight := self.current:
            return fight
        raise Mistake("no-combat")

    @property
    def combat(self) -> SharedFight:
        if fight := self.running:
            return fight
        raise Mistake("no-combat")

    def require_party(self) -> SharedFight:
        """The fight that the party is in, or the party itself."""
        if (fight := self.current) and not fight.state.apart:
            return fight
        raise Mistake("no-party")

    @property
    def has_party_gm(self) -> bool:
        """Whether there is a party with no combat, which its GM has opened or which has members."""
        party = self.party
        if not party or party.state.gm == ERASED:
            return False
        return party is self._fight or has_members(party) or bool(party.state.set_aside)

    def gm_party(self) -> SharedFight:
        """As `require_party`, if the caller is the party's GM or a manager."""
        state = (fight := self.require_party()).state
        if self.call.user != (state.party.gm or state.gm) and not self.call.manager:
            raise Mistake("party-gm-only")
        return fight

    def gm_combat(self) -> SharedFight:
        """The running combat, if the caller is its GM."""
        if not self.combat.sight.is_gm:
            raise Mistake("gm-only")
        return self.combat

    @property
    def sight(self) -> Sight[Combatant]:
        return self.fight.sight

    @property
    def stamp(self) -> int:
        """The stamp for the caller's private buttons: the revision itself for whoever can act unseen."""
        sight = self.sight
        privy = sight.is_gm or any(who.hidden for who in sight.roster())
        return self.table.revision if privy else public_stamp(self.table)

    def gm_fight(self) -> SharedFight:
        """The running combat or the party, if the caller is its GM."""
        if not self.fight.sight.is_gm:
            raise Mistake("gm-only")
        return self.fight

    def gm_last_fight(self) -> SharedFight:
        """The latest fight, even if it has ended, if the caller is its GM."""
        if not (fight := self.last_fight):
            raise Mistake("no-combat")
        if not fight.sight.is_gm:
            raise Mistake("gm-only")
        return fight

    def require_gm_role(self) -> None:
        role = self.server.get(ROLE)
        if role and not (self.call.manager or role in self.call.roles):
            raise Mistake("needs-role", role=role_mention(role))

    def start(self, game: SharedGame) -> SharedFight:
        """Replaces the fight with a new one, whose GM is the caller."""
        self.require_gm_role()
        return self._open(game, game.state(gm=self.call.user), None)

    def open_party(self, game: SharedGame, state: SharedState) -> None:
        """Replaces the fight with that party."""
        self._open(game, state, None)

    async def revision(self, number: int) -> Revision | None:
        """One of the table's revisions, to go on from."""
        revision = await self.tables.revision(self.table.id, number)
        return revision and await with_party(self.database, self.table.id, revision, self.dice)

    async def last_combat(self) -> SharedFight | None:
        """Replaces the party with the table's latest combat, if it has had one. It is only to be looked at."""
        fight = self.last_fight
        if fight and fight.state.between_fights and (entries := await self.tables.combats(self.table.id)):
            revision = await self.tables.revision(self.table.id, entries[-1].last)
            return self.restore(revision) if revision else fight
        return fight

    def switch_to(self, game: SharedGame, state: SharedState) -> None:
        """Goes on in another game, from a state with no round running whose sheets that game takes."""
        game.adopt(self._open(game, state, self._since))

    def restore(self, revision: Revision) -> SharedFight:
        """Replaces the fight with that of a revision. It touches no cache, so a thread may call it."""
        return self._open(GAMES[revision.ruleset], revision.open(), revision.combat)

    async def run_on_fight(self, work: Callable[[], T]) -> T:
        """Runs work on the fight, in a thread if it or the library is large, or if the bot plays anyone."""
        everyone = fight.everyone if (fight := self.last_fight) else []
        is_large = len(everyone) > LARGEST_ON_THE_LOOP or len(self.library) > LARGEST_LIBRARY_ON_THE_LOOP
        if is_large or (fight and fight.game.tactics.plays_anyone(fight)):
            return await asyncio.to_thread(work)
        return work()

    async def commit(self) -> None:
        """Saves the changes so far. The referee does so once a command has been accepted."""
        changes, self.changes = self.changes, []
        if changes:
            self.call.cost += sum(change.size for change in changes) // _BYTES_EACH
            await self.database.write(changes)

    def set_library(self, library: Library[LibraryAbility]) -> None:
        """The fight is opened afresh, so call it before changing that."""
        self.library = library
        self.close()

    def close(self) -> None:
        """Frees the fight, which is by far the largest thing that a command holds while it waits to be saved."""
        self._fight = self._party = self._taken = None

    def close_unchanged(self) -> None:
        """As `close`, for a fight that was only looked at, which the next command can then have."""
        if self._taken and self.table.head:
            self.tables.open_states.keep(self.table.head.snapshot, self.library, self._taken)
        self.close()

    def keep_played(self) -> None:
        """Hands the combat that has just been played and queued for saving on to the next command."""
        if (fight := self.running) and self.table.head:
            self.tables.open_states.keep(
                self.table.head.snapshot, self.library, OpenState(fight.state, self.saved_size)
            )

    def set_setting(self, name: str, value: str) -> None:
        self.table = self.table._replace(settings=self.table.settings | {name: value})
        self.changes += put_settings(self.table.id, self.table.settings)
        for fight in filter(None, (self._fight, self._party)):
            fight.use_settings(self.settings)

    def private_reply(self, message: str, /, **values: object) -> Reply:
        return Reply(text=self.say(message, **values), private=True)

    def _open(self, game: SharedGame, state: SharedState, since: int | None) -> SharedFight:
        self._fight, self._party, self._since = self._opened(game, state), None, since
        return self._fight

    def _opened(self, game: SharedGame, state: SharedState) -> SharedFight:
        return game.open(state, self.dice, self.settings, self.call.user).with_library(self.library)
