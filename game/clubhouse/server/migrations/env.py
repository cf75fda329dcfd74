"""Alembic runs this inside the locked transaction that `ClubDatabase.migrate` has opened."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
