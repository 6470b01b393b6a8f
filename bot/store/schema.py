"""The tables as they are now. `migrations/` brings a database to this."""

from sqlalchemy import JSON, BigInteger, Column, Index, Integer, LargeBinary, MetaData, Table, Text, text

# The latest revision in `migrations/versions/`.
MIGRATION = "0001"

# The revisions that end a combat. SQLite uses a partial index only for a query that spells its condition out.
ENDING = "command = 'combat end'"

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("settings", JSON, nullable=False),
)

# One row for each accepted command. A table's numbers only ever rise, across combats and undo.
revisions = Table(
    "revisions",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    # The number of the revision that started this combat, or the party's time between two.
    Column("combat", Integer, nullable=False),
    Column("undo", Integer),
    Column("redo", Integer),
    Column("ruleset", Text, nullable=False),
    Column("format", Integer, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    Column("user_id", Text, nullable=False),
    Column("interaction", Text),
    Column("command", Text, nullable=False),
    Column("dice", Text, nullable=False),
    Column("players_text", Text, nullable=False),
    # Null where the GM saw the same.
    Column("gm_text", Text),
    # The actions or the answer that made it, for /gm amend. See action_records.py.
    Column("played", Text),
    Column("created", BigInteger, nullable=False),
    Index("revisions_interaction", "interaction", unique=True),
    Index("revisions_endings", "created", sqlite_where=text(ENDING), postgresql_where=text(ENDING)),
)

# What the party's time between two combats never has. The last is the empty combat that replaces one past saving.
ONLY_IN_COMBATS = revisions.c.command.in_(("combat start", "demo", "combat end")) | (
    (revisions.c.command == "combat status") & (revisions.c.number == revisions.c.combat)
)

# The revisions from `first` to `last`, of a finished combat or the party's time before it. See archives.py.
archives = Table(
    "archives",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("first", Integer, primary_key=True, autoincrement=False),
    Column("last", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

# Small things kept under a name: sheets, saved rolls, a refused command. See documents.py.
documents = Table(
    "documents",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("format", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("updated", BigInteger, nullable=False),
    Index("documents_age", "kind", "updated"),
)
