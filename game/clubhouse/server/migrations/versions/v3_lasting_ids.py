"""A lasting id for each player, and the times of each entry's attempt."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("players", sa.Column("uid", sa.Text, nullable=False, server_default=""))
    for name in ("began", "signed"):
        op.add_column("entries", sa.Column(name, sa.BigInteger))
    db = op.get_bind()
    for player in db.scalars(sa.text("SELECT id FROM players")).all():
        values = {"player": player, "uid": secrets.token_hex(16)}
        db.execute(sa.text("UPDATE players SET uid = :uid WHERE id = :player"), values)
