"""Players, attempts, daily charts and constants."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("token_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("name", sa.Text),
    )
    op.create_table(
        "attempts",
        sa.Column("player", sa.Integer, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("chart", sa.String(64), primary_key=True),
        sa.Column("started_ms", sa.BigInteger),
        sa.Column("time_ms", sa.BigInteger),
    )
    op.create_index("attempts_by_time", "attempts", ["chart", "time_ms", "started_ms"])
    op.create_table(
        "daily_charts",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
    )
    op.create_table(
        "constants",
        sa.Column("name", sa.String(64), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
