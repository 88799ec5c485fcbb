"""The tournaments' pages: thin doors onto the operations."""

from league.tournaments.pages import entry, field, match, organising, public, season

PAGES = (public.pages, organising.pages, field.pages, entry.pages, match.pages, season.pages)
