"""Steps that come from casual tables."""

from collections.abc import Iterator
from datetime import datetime

from flask import url_for
from flask_babel import gettext as _

from league.accounts.models import Person
from league.lobby import queries
from league.lobby.models import KeptSeat, opposite
from league.notices.steps import Button, Kind, Step, Tone
from league.tables.models import MatchStatus


def of_the_lobby(person: Person, page: str, now: datetime) -> Iterator[Step]:
    agenda = queries.agenda(person, now)
    if match := agenda.match:
        url, is_playing = url_for("tables.show", match_id=match.id), match.status == MatchStatus.PLAYING
        kind = Kind.PLAYING if is_playing else Kind.TABLE_OPEN
        title = _("Your match is in play.") if is_playing else _("Your table is ready")
        go = Button(_("Go to the table"), url)
        yield Step(kind, Tone.URGENT, f"table/{match.id}", title, [" – ".join(agenda.sides)], go, None, (url,))
    if table := agenda.table:
        url = url_for("lobby.room", table_id=table.id)
        yield Step(
            Kind.WAITING_ROOM,
            Tone.CALM,
            f"room/{table.id}",
            _("You are waiting at a table"),
            [", ".join(sitter.person.name for sitter in table.sitters), f"{table.seats_taken}/4"],
            other=Button(_("Go to the table"), url),
            shown_at=(url, *_result_of(table.rematch_of)),
            holds_seat_at=table.id,
        )
    for kept in agenda.invitations:
        yield _seat_offered(kept, page)
    if missed := agenda.no_show:
        title = _("Not everyone came to your table, so the match did not begin. Nobody was rated.")
        again = Button(_("Sit down again"), url_for("lobby.rematch", match_id=missed.id), posts=True)
        yield Step(Kind.FORFEIT, Tone.NEWS, f"no-show/{missed.id}", title, other=again, shown_at=_result_of(missed.id))


def _seat_offered(kept: KeptSeat, page: str) -> Step:
    """The button leads to the waiting room, which says what the table's terms are before anyone sits."""
    table, url = kept.table, url_for("lobby.room", table_id=kept.table_id)
    if kept.keeper_id and (keeper := table.sitter_at(opposite(kept.number))):
        title = _("%(name)s is keeping a seat for you, as their partner.", name=keeper.person.name)
    else:
        title = _("Waiting for a rematch: %(names)s", names=", ".join(each.person.name for each in table.sitters))
    return Step(
        Kind.SEAT_OFFERED,
        Tone.URGENT,
        f"seat/{table.id}/{kept.number}",
        title,
        main=Button(_("Go to the table"), url),
        other=Button(
            _("Decline"), url_for("lobby.release", table_id=table.id, number=kept.number, next=page), posts=True
        ),
        shown_at=(url, *_result_of(table.rematch_of)),
    )


def _result_of(match_id: str | None) -> tuple[str, ...]:
    return (url_for("tables.show", match_id=match_id),) if match_id else ()
