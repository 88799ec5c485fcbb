"""What an action on a person or a club will do, by name, for whoever is about to take it."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from flask_babel import gettext as _

from league.accounts import clubs, guests, people
from league.accounts.models import Club, Person, Purpose
from league.core.confirming import Question
from league.core.db import db
from league.lobby import seating
from league.privacy import closing
from league.tables.models import Match, MatchStatus
from league.tournaments import involvement
from league.tournaments.models import IN_THE_FIELD, Admission, Tournament, TournamentStatus
from league.tournaments.seasons import operations as seasons

_NAMES_LISTED = 40


def of_deleting_a_guest(guest: Person) -> Question:
    effects = [*_of_erasing(guest), _("Their pass stops working."), _cannot_be_undone()]
    return Question(_("Delete %(name)s for good?", name=guest.name), effects, _("Delete the guest"))


def of_deleting_an_account(person: Person) -> Question:
    effects = list(_of_erasing(person))
    if joined := [member.club.name for member in clubs.memberships_of(person)]:
        effects.append(_("You leave %(clubs)s.", clubs=listed(joined)))
    effects += [_("Every device and API token is signed out, and anyone may take your username."), _cannot_be_undone()]
    return Question(_("Delete %(name)s for good?", name=person.name), effects, _("Delete my account for good"))


def of_merging(leaving: Person, staying: Person) -> Question:
    namesakes = {leaving.folded_name} & {staying.folded_name}
    names = {"leaving": leaving.name_among(namesakes), "staying": staying.name_among(namesakes)}
    effects = [_("%(leaving)s leaves the guest list, and %(staying)s stays.", **names)]
    if played := [tournament.name for tournament in involvement.tournaments_of(leaving)]:
        taken = _(
            "%(name)s takes over the entries, results and Elo from: %(tournaments)s.",
            name=names["staying"],
            tournaments=listed(played),
        )
        effects += [taken, _("Elo is worked out again, which may move other players' too.")]
    effects += [_("Both guests' passes stop working, and their devices are signed out.")]
    effects += [*_seats_left_empty(staying), _cannot_be_undone()]
    return Question(_("Merge %(leaving)s into %(staying)s?", **names), effects, _("Merge"))


def of_new_passes(chosen: Sequence[Person], now: datetime) -> Question | None:
    """A first pass takes nothing from anybody, so nothing is asked."""
    on_a_device, with_pass = (guests.holders(purpose, chosen, now) for purpose in (Purpose.BROWSER, Purpose.PASS))
    at_a_table = involvement.in_mid_match([guest.id for guest in chosen if guest.id in on_a_device])
    effects = []
    if names := [guest.name for guest in chosen if guest.id in at_a_table]:
        effects.append(
            _("Put out of a table, while its clock runs, until they use the new pass: %(names)s.", names=listed(names))
        )
    if names := [guest.name for guest in chosen if guest.id in on_a_device - at_a_table]:
        effects.append(_("Signed out until they use the new pass: %(names)s.", names=listed(names)))
    if names := [guest.name for guest in chosen if guest.id in with_pass]:
        effects.append(_("The old pass and its link stop working for: %(names)s.", names=listed(names)))
    return Question(_("Replace the old pass?"), effects, _("Issue a new pass")) if effects else None


def of_a_ban(person: Person) -> Question:
    effects = [_("%(name)s is signed out everywhere, and cannot sign in or be entered again.", name=person.name)]
    effects += _seats_left_empty(person)
    effects += [
        _("%(club)s is left with no organiser, until you appoint one.", club=club.name)
        for club in clubs.run_alone_by(person)
    ]
    effects += [
        _(
            "%(entry)s stays in %(tournament)s, until its organiser withdraws it or finds a substitute.",
            entry=entry.name,
            tournament=entry.tournament.name,
        )
        for entry in involvement.entries_of(person)
        if entry.status == Admission.ENTERED and entry.tournament.status != TournamentStatus.FINISHED
    ]
    effects.append(_("Past results stay. You can lift the ban later."))
    return Question(_("Ban %(name)s?", name=person.name), effects, _("Ban"))


def of_a_password_link(person: Person) -> Question:
    effects = [
        _(
            "Whoever opens the link chooses a new password for %(name)s, and can then see their cards.",
            name=person.name,
        ),
        _("Any earlier password link stops working."),
    ]
    if told := [tournament.name for tournament in involvement.unfinished_tournaments_of(person)]:
        effects.append(_("It is noted in the public log of: %(tournaments)s.", tournaments=listed(told)))
    return Question(_("Make a password link for %(name)s?", name=person.name), effects, _("Password link"), False)


def of_making_an_administrator(person: Person) -> Question:
    effect = _("%(name)s can then ban anyone, make password links, download backups and remove you.", name=person.name)
    title = _("Make %(name)s an administrator of the whole site?", name=person.name)
    return Question(title, [effect], _("Make an administrator"), False)


def of_removing_an_administrator(person: Person) -> Question:
    effect = _(
        "%(name)s can no longer manage people or backups. Only an administrator can undo this.", name=person.name
    )
    return Question(_("Remove %(name)s as administrator?", name=person.name), [effect], _("Remove as administrator"))


def of_making_an_organiser(club: Club, person: Person) -> Question:
    effect = _(
        "%(name)s can then run the tournaments of %(club)s, change results, issue guests' passes, "
        "and appoint or remove any organiser.",
        name=person.name,
        club=club.name,
    )
    return Question(_("Make %(name)s an organiser?", name=person.name), [effect], _("Make an organiser"), False)


def of_removing_an_organiser(club: Club, person: Person) -> Question:
    others = sorted(people.names_of(clubs.organiser_ids(club.id) - {person.id}).values())
    effects = [
        _(
            "%(name)s stays a member of %(club)s, but can no longer run its tournaments, even one in play.",
            name=person.name,
            club=club.name,
        ),
        _("Only the other organisers can undo this: %(names)s.", names=listed(others)),
    ]
    return Question(_("Remove %(name)s as organiser?", name=person.name), effects, _("Make an ordinary member"))


def of_deleting_a_club(club: Club) -> Question:
    members = [member.person.name for member in db.session.scalars(clubs.members(club.id))]
    effects = [_("These members leave it, and keep their accounts and site Elo: %(names)s.", names=listed(members))]
    if names := [guest.name for guest in closing.guests_of(club)]:
        effects.append(_("These guests are deleted, and their passes stop working: %(names)s.", names=listed(names)))
    if names := [season.name for season in seasons.of_club(club.id)]:
        effects.append(_("These seasons, which hold no tournament, are deleted: %(names)s.", names=listed(names)))
    effects += [_("Links to the club's pages stop working."), _cannot_be_undone()]
    return Question(_("Delete %(name)s for good?", name=club.name), effects, _("Delete the club"))


def listed(names: Sequence[str]) -> str:
    shown, more = ", ".join(names[:_NAMES_LISTED]), len(names) - _NAMES_LISTED
    return _("%(names)s and %(count)d more", names=shown, count=more) if more > 0 else shown


def _of_erasing(person: Person) -> Iterator[str]:
    entries = [each for each in involvement.entries_of(person) if each.tournament.status != TournamentStatus.FINISHED]
    entered_in = {entry.tournament_id for entry in entries if entry.status == Admission.ENTERED}
    for match in involvement.unfinished_matches_of(person):
        if match.is_practice:
            continue
        if match.status == MatchStatus.PLAYING and person.is_guest and match.tournament_id in entered_in:
            yield _("The match that %(side)s are playing against %(others)s is stopped.", **_sides(match, person))
        elif match.status == MatchStatus.PLAYING:
            yield _("The match that %(side)s are playing against %(others)s is lost.", **_sides(match, person))
        elif match.tournament_id is None:
            yield _("The match of %(side)s against %(others)s is called off.", **_sides(match, person))
        elif match.tournament_id not in entered_in:
            name = db.session.get_one(Tournament, match.tournament_id).name
            yield _("A match in %(tournament)s will need another substitute.", tournament=name)
    if seating.sitter_of(person.id):
        yield _("%(name)s leaves the table that is waiting in the lobby.", name=person.name)
    for entry in entries:
        players = " & ".join(each.name for each in entry.people)
        names = {"entry": f"{entry.name} ({players})" if entry.chosen_name else players}
        names["tournament"] = entry.tournament.name
        if entry.tournament.status == TournamentStatus.OPEN or entry.status not in IN_THE_FIELD:
            yield _("%(entry)s is taken off the list of %(tournament)s.", **names)
        elif entry.status == Admission.ENTERED:
            yield _("%(entry)s is withdrawn from %(tournament)s, and plays no more in it.", **names)
    yield _(
        "Past results stay, but the name %(name)s goes from them and from the rankings, "
        "as does any pair's name that holds it.",
        name=person.name,
    )


def _seats_left_empty(person: Person) -> list[str]:
    return [
        _("%(side)s may lose to %(others)s on time, since a seat is left empty.", **_sides(match, person))
        for match in involvement.unfinished_matches_of(person)
        if match.shuffle_id and match.status != MatchStatus.PENDING and not match.is_practice
    ]


def _sides(match: Match, person: Person) -> dict[str, str]:
    names, own = people.names_of(match.players), match.players.index(person.id) % 2
    side, others = (" & ".join(names[each] for each in match.players[team::2]) for team in (own, 1 - own))
    return {"side": side, "others": others}


def _cannot_be_undone() -> str:
    return _("This cannot be undone.")
