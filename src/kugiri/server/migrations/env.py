"""Alembic's entry point. `server.database` hands in a connection that already holds the lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
