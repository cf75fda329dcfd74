"""Records of every kind, found by digest; receipts; and the shapes of names."""

import json

import sqlalchemy as sa
from alembic import op

from game.clubhouse.names import name_shape
from game.clubhouse.server.records import as_row, merged
from game.formats.kinds import read_record

revision = "2"
down_revision = "1"


def _owner() -> sa.Column[int]:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    kind = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    return sa.Column("player", kind, player, primary_key=True)


def upgrade() -> None:
    records = op.create_table(
        "records",
        _owner(),
        sa.Column("digest", sa.BigInteger, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("id", "kind", "body")),
    )
    op.create_index("records_by_id", "records", ["player", "id"])
    op.create_table(
        "receipts",
        _owner(),
        sa.Column("run", sa.Text, primary_key=True),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("count", "used")),
    )
    # In place: a batch would drop and remake `players`, and every row that refers to one with it.
    op.add_column("players", sa.Column("shape", sa.Text, nullable=False, server_default=""))
    op.create_index("players_by_shape", "players", ["shape"])

    db = op.get_bind()
    for player, name, holes in db.execute(sa.text("SELECT id, name, holes FROM players")).all():
        values = {"player": player, "shape": name_shape(name)}
        db.execute(sa.text("UPDATE players SET shape = :shape WHERE id = :player"), values)
        if holes:
            bodies = db.scalars(sa.text("SELECT body FROM holes WHERE player = :player"), values)
            # They were replayed when they arrived. Their digests must be those that devices find.
            copies = (read_record("holes", json.loads(body), replay=False) for body in bodies)
            op.bulk_insert(records, [as_row(player, each) for each in merged(copies)])

    op.drop_table("holes")
    op.drop_column("players", "holes")
    op.drop_column("tokens", "syncs")
