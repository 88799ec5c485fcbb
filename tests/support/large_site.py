"""A synthetic site with a year of history, stored in bulk as play and settlement would have left it.

Each week every club of 100 plays a round robin of six pairs, and five casual matches for each club are played among
all the site's players. Nobody played these matches: results are drawn by lot, and they have no logs or archives.
"""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import count
from random import Random

from engine import shuffle
from engine.cards import HAND_SIZE
from engine.rules import Rules
from league.accounts.models import Club, Membership, Person
from league.core.config import config
from league.core.db import db, insert_all, transaction
from league.core.names import alphabetical, folded
from league.lobby.models import CasualTable
from league.ratings import boards, ledger
from league.ratings.formulas import cekirdek_by_seat, results_by_seat
from league.ratings.models import SITE, CareerLine, Contract, LedgerLine, Rating
from league.tables.models import Match, MatchSeat, MatchStatus, Shuffle
from league.tournaments.formats.round_robin import berger_round
from league.tournaments.models import Admission, Entry, EntryPlayer, Pairing, Tournament, TournamentStatus
from league.tournaments.plan import Plan
from league.verify.aces.measures import MEASURES, chances
from league.verify.aces.models import PLAYERS, Tally, TallyProgress
from tests.support.showcase import FIRST_NAMES, SURNAMES

MEMBERS, PAIRS, CASUAL_MATCHES, DEALS = 100, 6, 5, 3
TERMS = {"rules": Rules(DEALS)}
LOCKED = {"lock": {"seating": [[]]}, "contributions": [None] * 4}
CLOCKS = {"move_seconds": 30, "reserve_seconds": 120, "forfeits_latecomers": True}


def build(clubs, weeks, now):
    """In an app's context. The last week is the present one. People are p0, p1…, clubs c0… and matches m1…"""
    history = _History(clubs)
    history.found(now - timedelta(weeks=weeks))
    for ago in reversed(range(weeks)):
        history.play_a_week(now - timedelta(weeks=ago))
        history.store()
    history.sum_up()
    history.store()
    with transaction():
        boards.total_again(history.weeks, history.people)
        boards.close_past_weeks(now)


class _History:
    def __init__(self, clubs):
        self.chance, self.rows, self.sequences, self.weeks = Random(1), defaultdict(list), count(1), set()
        self.people = [f"p{number}" for number in range(clubs * MEMBERS)]
        self.clubs = {f"c{number}": self.people[number * MEMBERS :][:MEMBERS] for number in range(clubs)}
        self.strengths, self.cekirdek, self.sequence = defaultdict(dict), Counter(), 0

    def add(self, model, **row):
        self.rows[model].append(row)

    def store(self):
        with transaction():
            for model, rows in self.rows.items():  # in the order of first use, which suits the foreign keys
                insert_all(model, rows)
                rows.clear()
        db.session.remove()

    def found(self, at):
        for club, members in self.clubs.items():
            name = f"{self.chance.choice(SURNAMES.split())} Kıraathanesi {club}"
            self.add(Club, id=club, name=name, sort_name=alphabetical(name), created_at=at)
            for person in members:
                name = f"{self.chance.choice(FIRST_NAMES.split())} {self.chance.choice(SURNAMES.split())} {person}"
                keys = {"folded_name": folded(name), "sort_name": alphabetical(name), "login": person}
                self.add(Person, id=person, name=name, created_at=at, **keys)
                self.add(Membership, club_id=club, person_id=person, joined_at=at)

    def play_a_week(self, at):
        self.weeks.add(week := boards.week_of(at, config().zone))
        for club, members in self.clubs.items():
            self.play_a_tournament(f"t{club}w{len(self.weeks)}", club, members, week, at)
            for _ in range(CASUAL_MATCHES):
                players = self.chance.sample(self.people, 4)
                match = self.play(players, week, at)
                table = {"host_id": players[0], "is_rated": True, "is_listed": True, "opened_at": at}
                self.add(CasualTable, id=f"l{match}", match_id=match, **table, **TERMS)

    def play_a_tournament(self, event, club, members, week, at):
        over = {"status": TournamentStatus.FINISHED, "created_at": at, "finished_at": at, "champion_id": f"{event}e0"}
        self.add(Tournament, id=event, club_id=club, name=f"{week} Kupası", plan=Plan().as_json(), **over)
        players = self.chance.sample(members, 2 * PAIRS)
        for number in range(PAIRS):
            entered = {"number": number + 1, "seed": number + 1, "folded_name": "", "status": Admission.ENTERED}
            self.add(Entry, id=f"{event}e{number}", tournament_id=event, **entered)
            for place, person in enumerate(players[number::PAIRS]):
                self.add(EntryPlayer, entry_id=f"{event}e{number}", place=place, tournament_id=event, person_id=person)
        for number in range(1, PAIRS):
            for table, sides in enumerate(berger_round(PAIRS, number - 1), 1):
                seated = [players[side + place] for place in (0, PAIRS) for side in sides]
                match = self.play(seated, week, at, event, club)
                place = {"slot": f"R{number}-{table}", "round": number, "table": table, "label": ""}
                self.add(Pairing, id=match, tournament_id=event, sides=[[f"{event}e{each}"] for each in sides], **place)

    def play(self, players, week, at, event=None, club=None):
        self.sequence = sequence = next(self.sequences)
        match, winner, seed = f"m{sequence}", self.chance.randrange(2), self.chance.randbytes(32).hex()
        score, results = [8, 5] if winner == 0 else [5, 8], results_by_seat(winner)
        self.add(Shuffle, id=match, seed=seed, commitment=shuffle.commitment(match, seed), **LOCKED)
        transcript = [{"actions": ["pass"] * 4, "score": score}] * DEALS
        result = {"ending": "played", "winner": winner, "score": [DEALS * each for each in score], "ended_at": at}
        settled = {"status": MatchStatus.FINISHED, "sequence": sequence, "transcript": transcript, **result}
        self.add(Match, id=match, shuffle_id=match, tournament_id=event, club_id=club, **settled, **TERMS, **CLOCKS)
        for seat, person in enumerate(players):
            self.add(MatchSeat, match_id=match, number=seat, person_id=person)
            self.add(CareerLine, match_id=match, seat=seat, person_id=person, ended_at=at, result=results[seat])
        for deal in range(DEALS):
            self.add(Contract, match_id=match, deal=deal + 1, person_id=players[deal], bid=7, is_made=True)
        earnings = {SITE: cekirdek_by_seat(winner, DEALS, None)} | ({club: [0] * 4} if club else {})
        for scope, cekirdek in earnings.items():
            posting = ledger.Posting(sequence, match, week, players, results, cekirdek)
            self.rows[LedgerLine] += ledger.lines_of(scope, posting, self.strengths[scope])
            self.cekirdek.update({(scope, person): earned for person, earned in zip(players, cekirdek, strict=True)})
        return match

    def sum_up(self):
        for scope, strengths in self.strengths.items():
            for person, strength in strengths.items():
                earned = self.cekirdek[scope, person]
                self.add(Rating, scope=scope, person_id=person, cekirdek=earned, **strength._asdict())
        for person, strength in self.strengths[SITE].items():
            self.add(Tally, scope=PLAYERS, holder=person, counts=self.cards_of(DEALS * strength.matches))
        for seat in range(4):
            self.add(Tally, scope=SITE, holder=str(seat), counts=self.cards_of(DEALS * self.sequence))
        self.add(TallyProgress, batches=1, sequence=self.sequence)

    def cards_of(self, deals):
        odds = {measure: chances(measure, HAND_SIZE) for measure in MEASURES}
        drawn = {name: Counter(self.chance.choices(range(len(each)), each, k=deals)) for name, each in odds.items()}
        return {name: [values[value] for value in range(max(values) + 1)] for name, values in drawn.items()}
