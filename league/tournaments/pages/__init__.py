"""The tournaments' pages: thin doors onto the operations."""

from league.tournaments.pages import desk, entry, field, hall, match, organising, public, roster, season, traveller

PAGES = (
    public.pages,
    organising.pages,
    field.pages,
    entry.pages,
    match.pages,
    season.pages,
    desk.pages,
    hall.pages,
    roster.pages,
    traveller.pages,
)
