"""The shapes of the tournament API."""

from datetime import UTC, datetime
from typing import Any

from flask_babel import gettext as _
from marshmallow import Schema, ValidationError, fields, validates_schema
from marshmallow.validate import Length, OneOf, Range

from engine.rules import CHOICES, MOST_DEALS
from league.core.web import Body, LongText
from league.tournaments.formats import FORMATS
from league.tournaments.plan import MAX_CLOCK_SECONDS, MAX_ROUNDS, SEEDINGS, WEEK_MINUTES
from league.tournaments.standings.tiebreaks import TIEBREAKS

_SANE_TIME = Range(datetime(2000, 1, 1, tzinfo=UTC), datetime(2200, 1, 1, tzinfo=UTC))


def _whole(least: int, most: int, **options: Any) -> fields.Integer:
    return fields.Integer(strict=True, validate=Range(least, most), **options)


def _one_of(*choices: str, **options: Any) -> fields.String:
    return fields.String(validate=OneOf(choices), **options)


def _flag(**options: Any) -> fields.Boolean:
    return fields.Boolean(truthy={True}, falsy={False}, **options)


def _time(**options: Any) -> fields.AwareDateTime:
    time = fields.AwareDateTime(**{"allow_none": True, **options})
    time.validators.append(lambda moment: _SANE_TIME(moment))  # a bare Range would put datetimes in the OpenAPI JSON
    return time


def _points() -> fields.Float:
    return fields.Float(validate=Range(-100, 100))


class Details(Body):
    description = LongText(allow_none=True)
    venue = fields.String(allow_none=True)
    fee = fields.String(allow_none=True)
    prizes = fields.String(allow_none=True)
    contact = fields.String(allow_none=True)
    clauses = LongText(allow_none=True)


class NewTournament(Details):
    club = fields.String(required=True)
    name = fields.String(required=True)
    format = _one_of(*FORMATS, required=True)
    deals = _whole(1, MOST_DEALS, required=True)
    play = _one_of("live", "paper")
    raise_after_ruff = _flag()
    scoring = _one_of("standard", "tricks", allow_none=True)
    target = _whole(1, CHOICES["target"][-1], allow_none=True)
    thirteen_wins = _flag()
    final_deals = _whole(1, MOST_DEALS, allow_none=True)
    final_target = _whole(1, CHOICES["target"][-1], allow_none=True)
    duplicate = _flag()
    ranked_by = _one_of("matches", "matchpoints", "score")
    move_seconds = _whole(1, MAX_CLOCK_SECONDS)
    reserve_seconds = _whole(0, MAX_CLOCK_SECONDS)
    on_timeout = _one_of("lose", "stand_in")

    first_round_at = _time()
    round_every_minutes = _whole(1, 4 * WEEK_MINUTES, allow_none=True)
    timing = _one_of("appointment", "window")
    pace = _one_of("rounds", "free")
    sit_down_seconds = _whole(1, MAX_CLOCK_SECONDS)
    latecomers = _one_of("forfeit", "ask")
    limit_minutes = _whole(1, 600, allow_none=True)
    own_substitutes = _whole(0, MAX_ROUNDS)
    substitutes_from = _one_of("club", "anywhere")

    capacity = _whole(2, 1024, allow_none=True)
    entries_close_at = _time()
    seeding = _one_of(*SEEDINGS)
    rounds = _whole(1, MAX_ROUNDS, allow_none=True)
    double = _flag()
    third_place = _flag()
    every_place = _flag()
    drawn = _one_of("decider", "seed")
    groups = _whole(1, 512, allow_none=True)
    qualifiers = _whole(1, 64)
    best_of_the_rest = _whole(0, 511)
    win_points = _points()
    draw_points = _points()
    loss_points = _points()
    bye_points = _points()
    tiebreaks = fields.List(_one_of(*TIEBREAKS), validate=Length(max=len(TIEBREAKS)))
    disqualified_results = _one_of("stand", "forfeit")


class TournamentChanges(NewTournament):
    class Meta(Body.Meta):
        exclude = ("club",)

    name = fields.String()
    format = _one_of(*FORMATS)
    deals = _whole(1, MOST_DEALS)


class NewStage(TournamentChanges):
    name = fields.String(required=True, metadata={"description": "It is added to the event's name."})
    format = _one_of(*FORMATS, required=True)
    places = fields.List(
        _whole(1, 1024), required=True, validate=Length(equal=2), metadata={"description": "First and last."}
    )
    for_title = _flag(load_default=True)


class NewRuleSet(Body):
    name = fields.String(required=True)


class ListedRuleSet(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    settings = fields.Dict(required=True, metadata={"description": "Keys for `POST /tournaments`."})


class RuleSets(Schema):
    rule_sets = fields.List(fields.Nested(ListedRuleSet), required=True)


class PrivateChanges(Body):
    is_paid = _flag()
    telephone = fields.String()
    note = fields.String()


class PrivateRow(PrivateChanges):
    entry = fields.String(required=True)


class PrivateList(Schema):
    entries = fields.List(fields.Nested(PrivateRow), required=True)


class Reason(Body):
    reason = fields.String(required=True)


class ConfirmedReason(Reason):
    confirm = _flag(load_default=False)


class Adjustment(ConfirmedReason):
    entry = fields.String(required=True)
    points = fields.Float(required=True)


class RoundTime(Body):
    opens_at = _time(required=True, allow_none=False)


class MatchTime(Body):
    time = _time(required=True, allow_none=False)


class WindowEnd(Body):
    play_by = _time(required=True, allow_none=False)


class EntryName(Body):
    name = fields.String(required=True, allow_none=True)


class NewEntry(Body):
    name = fields.String(load_default="", allow_none=True)
    players = fields.List(fields.String(), required=True, validate=Length(1, 2))


class NewResult(Body):
    score = fields.List(fields.Integer(strict=True), validate=Length(equal=2))
    absent = fields.List(
        _whole(0, 1), validate=Length(1, 2), metadata={"description": "In place of `score`: the teams that forfeit."}
    )
    thirteen_by = _whole(0, 1, load_default=None, metadata={"description": "The team that won by a made 13."})
    reason = fields.String(load_default="", allow_none=True)
    confirm = _flag(load_default=False)

    @validates_schema
    def _score_or_absent(self, body: dict[str, Any], **_options: Any) -> None:
        if ("score" in body) == ("absent" in body):
            raise ValidationError(_("Send either “score” or “absent”."), "score")


class ListedEntry(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    players = fields.List(fields.String(), required=True)
    status = _one_of("entered", "withdrawn", "disqualified", required=True)


class Commitment(Schema):
    id = fields.String(required=True)
    commitment = fields.String(required=True)


class ListedMatch(Schema):
    id = fields.String(required=True)
    round = fields.Integer(required=True)
    table = fields.Integer(required=True, allow_none=True)
    label = fields.String(required=True, metadata={"description": "Its stage, such as `final` or `decider`, or empty."})
    entries = fields.List(fields.String(allow_none=True), required=True)
    status = _one_of("pending", "ready", "playing", "finished", "bye", "void", required=True)
    score = fields.List(fields.Integer(), required=True, allow_none=True)
    winner = fields.Integer(required=True, allow_none=True)
    ending = fields.String(required=True, allow_none=True)
    rules = fields.Dict(required=True, allow_none=True)
    opens_at = fields.AwareDateTime(required=True, allow_none=True)
    sit_by = fields.AwareDateTime(required=True, allow_none=True)
    play_by = fields.AwareDateTime(required=True, allow_none=True, metadata={"description": "When its window ends."})
    agreed_at = fields.AwareDateTime(required=True, allow_none=True, metadata={"description": "Within its window."})
    overdue = fields.Boolean(required=True, metadata={"description": "Unplayed, and a question for the organiser."})
    shuffle = fields.Nested(Commitment, required=True, allow_none=True)


class Moment(Schema):
    after_round = fields.Integer(load_default=None)


class Standing(Schema):
    entry = fields.String(required=True)
    rank = fields.Integer(required=True)
    points = fields.Raw(required=True, metadata={"type": "number"})
    byes = fields.Integer(required=True, metadata={"description": "Those that count so far."})
    adjustment = fields.Raw(required=True, metadata={"type": "number", "description": "Its part of `points`."})
    matchpoints = fields.Float(required=True, allow_none=True, metadata={"description": "In duplicate, per cent."})
    decided_by = fields.String(required=True, allow_none=True, metadata={"description": "The rule that split its tie."})


class ListedStage(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    status = _one_of("open", "running", "finished", required=True)
    gives_title = fields.Boolean(required=True)
    champion = fields.String(required=True, allow_none=True, attribute="champion_id")


class TournamentState(Details):
    id = fields.String(required=True)
    name = fields.String(required=True)
    format = fields.String(required=True)
    status = _one_of("open", "running", "finished", required=True)
    champion = fields.String(required=True, allow_none=True)
    rules = fields.Dict(required=True)
    first_round_at = fields.AwareDateTime(required=True, allow_none=True)
    entries_close_at = fields.AwareDateTime(required=True, allow_none=True)
    stages = fields.List(fields.Nested(ListedStage), required=True, metadata={"description": "All of its event's."})
    cut_short = _one_of("ended_early", "cancelled", required=True, allow_none=True)
    entries = fields.List(fields.Nested(ListedEntry), required=True)
    matches = fields.List(fields.Nested(ListedMatch), required=True)
    standings = fields.List(fields.Nested(Standing), required=True)


class Chain(Schema):
    archives = fields.List(fields.Dict(), required=True)
