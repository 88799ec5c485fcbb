"""The site's words for a tournament's choices and states, in the visitor's language."""

from collections.abc import Iterable

from flask_babel import lazy_gettext as _l

from league.tournaments.plan import DAY_MINUTES, WEEK_MINUTES

FORMATS = {
    "round_robin": _l("Round robin"),
    "swiss": _l("Swiss"),
    "knockout": _l("Knockout"),
    "double_elimination": _l("Double elimination"),
    "groups": _l("Groups, then knockout"),
    "individual": _l("Individual, with changing partners"),
}
PLAY = {"live": _l("Live, on phones"), "paper": _l("With real cards")}
STAGES = {"open": _l("Open for entries"), "running": _l("Under way"), "finished": _l("Finished")}
ADMISSIONS = {
    "incomplete": _l("Waiting for a partner"),
    "applied": _l("Waiting for approval"),
    "waiting": _l("On the waiting list"),
    "entered": _l("Entered"),
    "withdrawn": _l("Withdrawn"),
    "disqualified": _l("Disqualified"),
}
MATCH_STATUSES = {
    "pending": _l("To come"),
    "ready": _l("Table open"),
    "playing": _l("In play"),
    "finished": _l("Finished"),
    "bye": _l("Bye"),
    "void": _l("Void"),
}
PAUSE_REASONS = {
    "granted": _l("Pause granted by an opponent"),
    "table": _l("Table paused by the organiser"),
    "round": _l("Round paused by the organiser"),
    "outage": _l("Paused until the connection is back"),
    "director": _l("Paused"),
    "set_aside": _l("Set aside"),
}
ENDINGS = {
    "played": _l("Played out"),
    "thirteen": _l("13 bid and made"),
    "target": _l("The target was reached"),
    "called": _l("The round's time ran out"),
    "timeout": _l("Lost on time"),
    "resigned": _l("Resigned"),
    "stopped": _l("Stopped"),
    "forfeit": _l("Forfeit"),
    "paper": _l("Real cards"),
}
LABELS = {
    "quarterfinal": _l("Quarter-final"),
    "semifinal": _l("Semi-final"),
    "third_place": _l("Third place"),
    "placing": _l("Play-off for a place"),
    "final": _l("Final"),
    "winners": _l("Winners' bracket"),
    "winners_final": _l("Winners' final"),
    "losers": _l("Losers' bracket"),
    "losers_final": _l("Losers' final"),
    "final_decider": _l("Deciding final"),
    "decider": _l("Decider"),
}
TIEBREAKS = {
    "head_to_head": _l("Head-to-head"),
    "score_difference": _l("Score difference"),
    "points_scored": _l("Points scored"),
    "score_difference_sum": _l("Total score difference"),
    "points_scored_sum": _l("Total points scored"),
    "wins": _l("Wins"),
    "buchholz": _l("Buchholz"),
    "buchholz_cut1": _l("Buchholz cut-1"),
    "sonneborn_berger": _l("Sonneborn-Berger"),
    "lots": _l("Lots"),
}
SEEDINGS = {"entry": _l("Order of entry"), "elo": _l("Elo"), "hand": _l("By hand"), "lots": _l("Public lots")}
CLOCKS = {
    "standard": _l("Standard: 30 seconds a move, 2 minutes in reserve"),
    "relaxed": _l("Relaxed: 1 minute a move, 10 minutes in reserve"),
    "custom": _l("My own times"),
}
INTERVALS = {
    "": _l("When the last one ends"),
    20: _l("Every 20 minutes"),
    30: _l("Every 30 minutes"),
    45: _l("Every 45 minutes"),
    60: _l("Every hour"),
    90: _l("Every 90 minutes"),
    DAY_MINUTES: _l("Every day"),
    WEEK_MINUTES: _l("Every week"),
    2 * WEEK_MINUTES: _l("Every two weeks"),
}
RANKED_BY = {"matchpoints": _l("Matchpoints, deal by deal"), "matches": _l("Matches won")}
PACES = {"rounds": _l("The whole round before has ended"), "free": _l("Both pairs are free")}
TIMINGS = {
    "appointment": _l("At its round's time"),
    "window": _l("Whenever the pairs choose, until the next round"),
}
SUBSTITUTES_FROM = {"anywhere": _l("Anyone who is not playing in it"), "club": _l("The club's members and guests only")}
ANSWERS = {
    None: _l("no answer"),
    "accepted": _l("accepted"),
    "declined": _l("declined"),
    "withdrawn": _l("taken back"),
    "passed_over": _l("another time was set"),
}
LATECOMERS = {"forfeit": _l("Forfeits the match"), "ask": _l("Is a question for the organiser")}
DRAWN = {"decider": _l("A 3-deal decider"), "seed": _l("The higher seed goes through")}
DISQUALIFIED_RESULTS = {"stand": _l("Stand"), "forfeit": _l("Become forfeits")}


def of_pauses(reasons: Iterable[str]) -> str:
    return " · ".join(str(PAUSE_REASONS[reason]) for reason in reasons)
