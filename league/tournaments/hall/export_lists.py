"""Standings, matches and entries as rows. Programs get keys, ids and codes; people get words in their language."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from flask_babel import format_datetime, pgettext
from flask_babel import gettext as _

from league.core.times import rfc3339
from league.tournaments import overview, queries, snapshots, words
from league.tournaments.entries import operations as entries
from league.tournaments.models import Pairing, Tournament
from league.tournaments.overview import Overview
from league.tournaments.standings import places

Value = str | int | float | None


class Column(NamedTuple):
    key: str
    heading: str | None = None  # None for a column that only programs need
    words: Mapping[str, Any] | None = None  # for the codes in it


class Listing(NamedTuple):
    title: str
    columns: list[Column]
    rows: list[dict[str, Any]]

    def for_people(self) -> list[list[Value]]:
        """The headings, then the rows."""
        shown = [column for column in self.columns if column.heading]
        body = [[_in_words(column, row.get(column.key)) for column in shown] for row in self.rows]
        return [[column.heading for column in shown], *body]

    def for_programs(self) -> list[dict[str, Any]]:
        return [{column.key: _for_programs(row.get(column.key)) for column in self.columns} for row in self.rows]


def standings(tournament: Tournament) -> Listing:
    seen = overview.of(tournament)
    figures = [name for name in places.tiebreaks_of(seen.snapshot.settings) if name not in ("head_to_head", "lots")]
    columns = [
        Column("entry"),
        Column("group", _("Group") if any(table.group for table in seen.tables) else None),
        Column("rank", _("Rank")),
        *_who(tournament),
        Column("points", _("Points")),
        Column("played", _("Played")),
        Column("won", _("Won")),
        Column("drawn", _("Drawn")),
        Column("lost", _("Lost")),
        *(Column(name, str(words.TIEBREAKS[name])) for name in figures),
        Column("decided_by", _("Tie-break"), words.TIEBREAKS),
        Column("status", _("Status"), words.ADMISSIONS),
    ]
    if seen.bracket:
        columns.append(Column("place", _("Overall place") if seen.tables[0].group else None))
    columns.append(Column("byes", _("Byes")))
    is_adjusted = any(row.adjustment for table in seen.tables for row in table.rows)
    columns.append(Column("adjustment", _("Penalty or bonus") if is_adjusted else None))
    figured = ("entry", "rank", "points", "played", "won", "drawn", "lost", "byes", "adjustment", "decided_by")
    ranks = {placing.entry: placing.rank for placing in seen.placings}
    rows = [
        {key: getattr(row, key) for key in figured}
        | {"group": table.group or None, "status": seen.entries[row.entry].status, "place": ranks[row.entry]}
        | _names(seen.entries[row.entry].name, seen.entries[row.entry].players)
        | dict(row.tiebreaks)
        for table in seen.tables
        for row in table.rows
    ]
    return Listing(_("Standings"), columns, rows)


def matches(tournament: Tournament) -> Listing:
    seen = overview.of(tournament)
    rows = [row for table in seen.tables for row in table.rows]
    columns = [
        Column("id"),
        Column("round", _("Round")),
        Column("table", _("Table")),
        Column("label", _("Stage") if seen.bracket else None, words.LABELS),
        Column("sides"),
        *(Column(f"side_{number}", _("Side %(number)d", number=number)) for number in (1, 2)),
        *(Column(f"score_{number}", _("Score %(number)d", number=number)) for number in (1, 2)),
        Column("winner", _("Winner")),
        Column("status", _("Status"), words.MATCH_STATUSES),
        Column("ending", _("Ending"), words.ENDINGS | {"ruling": _("Ruling")}),
        Column("date", _("Date")),
        Column("group", _("Group") if any(table.group for table in seen.tables) else None),
        Column("set_aside", _("Note") if any(row.left for row in rows) else None, _set_aside_in_words()),
    ]
    struck = {row.entry for row in rows if row.struck}
    counted = {(meeting.slot, row.entry): meeting.result for row in rows for meeting in row.meetings}
    return Listing(
        pgettext("a list", "Matches"),
        columns,
        [
            _as_counted(_match(each, seen), each, struck, counted)
            for each in queries.pairings(tournament, ~Pairing.is_void)
        ],
    )


def field(tournament: Tournament) -> Listing:
    """Headed so that it can be imported as another tournament's roster."""
    columns = [Column("id"), Column("number", "#"), *_who(tournament), Column("status", _("Status"), words.ADMISSIONS)]
    rows = [
        {"id": entry.id, "number": number, "status": entry.status}
        | _names(entry.chosen_name, tuple(person.name for person in entry.people))
        for number, entry in enumerate(entries.of(tournament), 1)
    ]
    return Listing(_("Entries"), columns, rows)


LISTS: dict[str, Callable[[Tournament], Listing]] = {"standings": standings, "matches": matches, "entries": field}


def _who(tournament: Tournament) -> list[Column]:
    if tournament.format.players_per_entry == 1:
        return [Column("player_1", _("Player"))]
    players = (Column(f"player_{number}", _("Player %(number)d", number=number)) for number in (1, 2))
    return [Column("name", _("Team")), *players]


def _names(name: str | None, players: tuple[str, ...]) -> dict[str, Any]:
    return {"name": name} | {f"player_{number}": player for number, player in enumerate(players, 1)}


def _match(pairing: Pairing, seen: Overview) -> dict[str, Any]:
    names = [seen.side_name(side) or None for side in pairing.sides]
    row = {key: getattr(pairing, key) for key in ("id", "round", "table", "label", "sides", "status")}
    row |= {
        "side_1": names[0],
        "side_2": names[1],
        "date": pairing.match and (pairing.match.ended_at or pairing.match.opens_at),
    }
    row["group"] = pairing.slot.partition(":")[0] if pairing.label == "group" else None
    if pairing.match and (outcome := snapshots.outcome_of(pairing.match)):
        row["ending"] = "ruling" if pairing.match.ruling else pairing.match.ending
        row["winner"] = None if outcome.winner is None else names[outcome.winner]
        if outcome.how != "forfeit":
            row["score_1"], row["score_2"] = outcome.score
    return row


def _as_counted(
    row: dict[str, Any], pairing: Pairing, struck: set[str], counted: Mapping[tuple[str, str], str]
) -> dict[str, Any]:
    """A result that the standings no longer count as it was played must not read as that win."""
    results = [{counted.get((pairing.slot, entry)) for entry in side} for side in pairing.sides]
    if not struck.isdisjoint((*pairing.sides[0], *pairing.sides[1])):
        return row | {"winner": None, "set_aside": "struck"}
    if "score_1" in row and {"forfeit_lost"} in results:
        winner = row[f"side_{results.index({'forfeit_won'}) + 1}"] if {"forfeit_won"} in results else None
        return row | {"winner": winner, "set_aside": "disqualified"}
    return row


def _set_aside_in_words() -> dict[str, str]:
    return {
        "struck": _("Struck from the standings"),
        "disqualified": _("Counts as a forfeit, after a disqualification"),
    }


def _for_programs(value: Any) -> Any:
    return rfc3339(value) if isinstance(value, datetime) else value


def _in_words(column: Column, value: Any) -> Value:
    if column.words is not None:
        return str(column.words.get(value, "")) or None
    if isinstance(value, datetime):
        return format_datetime(value, "yyyy-MM-dd HH:mm")
    if isinstance(value, float):
        return int(value) if value.is_integer() else round(value, 2)
    return value
