"""What concerns a person across every subject: passes, merging, mail, calendars, export and deletion."""

from league.site.people import (
    account_pages,
    administration_pages,
    agenda_pages,
    guest_pages,
    pass_pages,
    recovery_pages,
)

PAGES = (
    account_pages.pages,
    administration_pages.pages,
    agenda_pages.pages,
    guest_pages.pages,
    pass_pages.pages,
    recovery_pages.pages,
)
