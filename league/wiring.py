"""Everything that ``create_app`` registers. No feature works because something happens to import it."""

from collections.abc import Callable

from blinker import Signal

from league import settlement
from league.accounts import api as accounts_api
from league.accounts import sockets as accounts_sockets
from league.accounts import tokens
from league.accounts.pages import account, administration, clubs, guests, logo, passes, recovery, signing_in
from league.analysis import pages as analysis_pages
from league.analysis.fair_play import pages as fair_play_pages
from league.core import db, idempotency
from league.core.realtime import server as realtime
from league.lobby import pages as lobby_pages
from league.lobby import seating
from league.lobby import sockets as lobby_sockets
from league.notices import watching
from league.notices.pages import feeds, stream
from league.notices.pages import next as next_pages
from league.operating import metrics
from league.operating.pages import backups, monitoring, running
from league.players import pages as player_pages
from league.practice import pages as practice_pages
from league.practice import sockets as practice_sockets
from league.privacy import api as privacy_api
from league.ratings import api as ratings_api
from league.ratings import pages as ratings_pages
from league.site.pages import home, manifest, rules, search
from league.tables import broadcast, chat, event_store, group_commit, presence, result_news
from league.tables import pages as table_pages
from league.tables import sockets as table_sockets
from league.tables.commands import setup as table_setup
from league.tables.commands import waiting
from league.tables.computer import driver as computer
from league.tables.jobs import deadlines, set_aside
from league.tournaments import involvement, revisions
from league.tournaments import sockets as tournament_sockets
from league.tournaments.about import pages as about_pages
from league.tournaments.api import regulations
from league.tournaments.api import routes as tournament_api
from league.tournaments.desk import operations as desk
from league.tournaments.desk import pages as desk_pages
from league.tournaments.desk import sockets as desk_sockets
from league.tournaments.duplicate import pages as duplicate_pages
from league.tournaments.entries.pages import entry, field, substitutes
from league.tournaments.hall.pages import sharing
from league.tournaments.pages import arranging, public
from league.tournaments.private_list import pages as private_list_pages
from league.tournaments.results.pages import grid, match
from league.tournaments.rosters import api as roster_api
from league.tournaments.rosters import pages as roster_pages
from league.tournaments.rounds import offers
from league.tournaments.rounds import pages as round_pages
from league.tournaments.seasons import api as season_api
from league.tournaments.seasons import pages as season_pages
from league.tournaments.setup import pages as setup_pages
from league.tournaments.stages import pages as stage_pages
from league.verify import api as verify_api
from league.verify.aces import pages as aces_pages
from league.verify.pages import checking, register

PAGES = [
    module.pages
    for modules in (
        (home, manifest, rules, search, monitoring, backups, running),
        (signing_in, account, administration, clubs, logo, guests, passes, recovery),
        (table_pages, lobby_pages, practice_pages, analysis_pages, player_pages, ratings_pages),
        (next_pages, stream, feeds),
        (public, setup_pages, field, entry, roster_pages, round_pages, match, grid, desk_pages),
        (season_pages, duplicate_pages, sharing, about_pages, stage_pages, private_list_pages, arranging, substitutes),
        (checking, register, aces_pages, fair_play_pages),
    )
    for module in modules
]
APIS = [
    module.api
    for module in (
        accounts_api,
        privacy_api,
        tournament_api,
        regulations,
        roster_api,
        season_api,
        ratings_api,
        verify_api,
    )
]
SOCKET_EVENTS = [
    module.events for module in (table_sockets, chat, practice_sockets, lobby_sockets, tournament_sockets, desk_sockets)
] + [watching.events]

# How a lower layer wakes a higher one.
LISTENERS: dict[Signal, list[Callable[..., object]]] = {
    db.began: [idempotency.take],
    realtime.disconnected: [watching.forget, broadcast.depart],
    tokens.revoked: [accounts_sockets.close_everywhere],
    tokens.asks_who_plays: [involvement.in_mid_match],
    event_store.changed: [broadcast.show_change, computer.wake, lobby_sockets.tell_of_play, metrics.count_table_event],
    event_store.awaits_settling: [
        result_news.tell_the_table,
        settlement.wake_for_a_result,
        waiting.start_those_kept_waiting,
    ],
    deadlines.passing: [offers.hold_if_unanswered],
    group_commit.committed: [metrics.count_grouped_moves],
    group_commit.failed: [metrics.count_ungrouped_moves],
    table_setup.rearranged: [broadcast.show_rearranged, computer.wake_new_tables],
    presence.player_dropped: [desk_sockets.watch_for_an_outage],
    presence.player_returned: [desk_sockets.watch_for_the_end_of_an_outage],
    set_aside.awaits_ruling: [desk_sockets.report_set_aside],
    revisions.bumped: [tournament_sockets.tell_followers],
    revisions.awaits_advancing: [settlement.wake_for_a_tournament],
    desk.announced: [desk_sockets.tell_the_tables],
    seating.changed: [lobby_sockets.tell_followers],
    seating.filled: [lobby_sockets.call_to_the_table],
    seating.rematch_changed: [lobby_sockets.tell_the_old_table],
}

# What this process does when another of the site's notifies it.
RELAY_RECEIVERS = {
    accounts_sockets.REVOKED: accounts_sockets.close_here,
    broadcast.CHANGED: broadcast.catch_up,
    broadcast.SHOWN: broadcast.hear_of_others,
    broadcast.SHOWN_TOO: broadcast.hear_answer,
    broadcast.REARRANGED: broadcast.show_afresh,
}
