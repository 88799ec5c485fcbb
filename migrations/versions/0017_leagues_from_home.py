"""Play-by windows, offered times, a pair's own substitutes, and notices with their channels."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_table(
        "push_keys",
        sa.Column("public", sa.String(), nullable=False),
        sa.Column("secret", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("public", name=op.f("pk_push_keys")),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("token_digest", sa.String(), nullable=False),
        sa.Column("endpoint", sa.String(), nullable=False),
        sa.Column("service", sa.String(), nullable=False),
        sa.Column("p256dh", sa.String(), nullable=False),
        sa.Column("auth", sa.String(), nullable=False),
        sa.Column("site_host", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["token_digest"], ["tokens.digest"], name=op.f("fk_push_subscriptions_token_digest"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("token_digest", name=op.f("pk_push_subscriptions")),
    )
    op.create_index(op.f("ix_push_subscriptions_endpoint"), "push_subscriptions", ["endpoint"])
    op.create_table(
        "notices",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("person_id", sa.String(), nullable=False),
        sa.Column("about", sa.String(), nullable=False),
        sa.Column("match_id", sa.String(), nullable=True),
        sa.Column("facts", sa.JSON(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.Column("is_unrouted", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name=op.f("fk_notices_match_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_notices_person_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_notices")),
    )
    op.create_index(op.f("ix_notices_at"), "notices", ["at"])
    op.create_index(op.f("ix_notices_is_unrouted"), "notices", ["is_unrouted"])
    op.create_index(op.f("ix_notices_match_id"), "notices", ["match_id"])
    op.create_index(op.f("ix_notices_person_id_at"), "notices", ["person_id", "at"])
    op.create_table(
        "offers",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("pairing_id", sa.String(), nullable=False),
        sa.Column("team", sa.Integer(), nullable=False),
        sa.Column("time", sa.DateTime(), nullable=False),
        sa.Column("person_id", sa.String(), nullable=True),
        sa.Column("offered_at", sa.DateTime(), nullable=True),
        sa.Column("answer", sa.String(), nullable=True),
        sa.Column("answered_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["pairing_id"], ["pairings.id"], name=op.f("fk_offers_pairing_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_offers_person_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_offers")),
    )
    op.create_index(op.f("ix_offers_pairing_id"), "offers", ["pairing_id"])
    op.create_table(
        "substitutions",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("pairing_id", sa.String(), nullable=False),
        sa.Column("entry_id", sa.String(), nullable=False),
        sa.Column("leaving_id", sa.String(), nullable=False),
        sa.Column("coming_id", sa.String(), nullable=True),
        sa.Column("is_taken", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["coming_id"], ["people.id"], name=op.f("fk_substitutions_coming_id")),
        sa.ForeignKeyConstraint(
            ["entry_id"], ["entries.id"], name=op.f("fk_substitutions_entry_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["leaving_id"], ["people.id"], name=op.f("fk_substitutions_leaving_id")),
        sa.ForeignKeyConstraint(
            ["pairing_id"], ["pairings.id"], name=op.f("fk_substitutions_pairing_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_substitutions")),
    )
    op.create_index(op.f("ix_substitutions_entry_id"), "substitutions", ["entry_id"])
    op.create_index(op.f("ix_substitutions_pairing_id"), "substitutions", ["pairing_id"])
    op.create_table(
        "deliveries",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("notice_id", sa.String(), nullable=False),
        sa.Column("device", sa.String(), nullable=True),
        sa.Column("due_at", sa.DateTime(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["device"], ["push_subscriptions.token_digest"], name=op.f("fk_deliveries_device"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["notice_id"], ["notices.id"], name=op.f("fk_deliveries_notice_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_deliveries")),
    )
    op.create_index(op.f("ix_deliveries_device"), "deliveries", ["device"])
    op.create_index(op.f("ix_deliveries_due_at"), "deliveries", ["due_at"])
    op.create_index(op.f("ix_deliveries_notice_id"), "deliveries", ["notice_id"])
    op.add_column("matches", sa.Column("play_by", sa.DateTime(), nullable=True))
    op.add_column("pairings", sa.Column("agreed_at", sa.DateTime(), nullable=True))
    op.add_column("pairings", sa.Column("is_overdue", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("people", sa.Column("wants_fourths", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("people", sa.Column("quiet_from", sa.Integer(), server_default="23", nullable=False))
    op.add_column("people", sa.Column("quiet_until", sa.Integer(), server_default="8", nullable=False))
    op.add_column("people", sa.Column("zone", sa.String(), nullable=True))
    op.add_column("people", sa.Column("telephone", sa.String(), nullable=True))
    op.create_index(op.f("ix_people_wants_fourths"), "people", ["wants_fourths"])

    op.execute(
        "INSERT INTO offers (id, pairing_id, team, time) "
        "SELECT id, id, proposing_team, proposed_time FROM pairings WHERE proposed_time IS NOT NULL"
    )
    with op.batch_alter_table("pairings") as batch:
        batch.drop_column("proposing_team")
        batch.drop_column("proposed_time")
