"""The schema as the code uses it. The migrations build it, and a test holds the two together."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("token_hash", String(64), nullable=False, unique=True),
    Column("name", Text),
)

# The primary key is what makes an attempt the first. A row is therefore never deleted: it is
# running (started_ms only), finished (time_ms too) or spent (neither).
attempts = Table(
    "attempts",
    metadata,
    Column("player", Integer, ForeignKey("players.id"), primary_key=True),
    Column("chart", String(64), primary_key=True),
    Column("started_ms", BigInteger),
    Column("time_ms", BigInteger),
    Index("attempts_by_time", "chart", "time_ms", "started_ms"),
)

daily_charts = Table(
    "daily_charts",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("code", Text, nullable=False),
)

# Values drawn once for a database and shared by every process that serves it.
constants = Table(
    "constants",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("value", Text, nullable=False),
)
