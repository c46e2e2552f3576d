"""Alembic migrations, which `server.database` runs at start."""
