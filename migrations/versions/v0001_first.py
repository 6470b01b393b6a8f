"""Tables, revisions, archives and documents."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("settings", sa.JSON, nullable=False),
    )
    op.create_table(
        "revisions",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("combat", sa.Integer, nullable=False),
        sa.Column("undo", sa.Integer),
        sa.Column("redo", sa.Integer),
        sa.Column("ruleset", sa.Text, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
        sa.Column("user_id", sa.Text, nullable=False),
        sa.Column("interaction", sa.Text),
        sa.Column("command", sa.Text, nullable=False),
        sa.Column("dice", sa.Text, nullable=False),
        sa.Column("players_text", sa.Text, nullable=False),
        sa.Column("gm_text", sa.Text),
        sa.Column("played", sa.Text),
        sa.Column("created", sa.BigInteger, nullable=False),
    )
    op.create_index("revisions_interaction", "revisions", ["interaction"], unique=True)
    ending = sa.text("command = 'combat end'")
    op.create_index("revisions_endings", "revisions", ["created"], sqlite_where=ending, postgresql_where=ending)
    op.create_table(
        "archives",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("first", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("last", sa.Integer, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "documents",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("updated", sa.BigInteger, nullable=False),
    )
    op.create_index("documents_age", "documents", ["kind", "updated"])
