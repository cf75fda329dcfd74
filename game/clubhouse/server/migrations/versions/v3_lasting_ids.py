"""A lasting id for each player."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("players", sa.Column("uid", sa.Text, nullable=False, server_default=""))
    db = op.get_bind()
    for player in db.scalars(sa.text("SELECT id FROM players")).all():
        values = {"player": player, "uid": secrets.token_hex(16)}
        db.execute(sa.text("UPDATE players SET uid = :uid WHERE id = :player"), values)
