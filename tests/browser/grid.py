"""An organiser's steps on the grid of a round's slips, by keyboard alone."""

from playwright.sync_api import expect


def open_grid(page):
    """From any page of a running paper tournament. The first empty box then has the focus."""
    page.get_by_role("link", name="Enter slips", exact=True).press("Enter")
    expect(page.locator(".slip-row.missing .total").first).to_be_focused()


def row(page, table):
    return page.locator(f'.slip-row[data-table="{table}"]')


def pairs_at_the_tables(page):
    """The two names of each row that takes a slip, from the top."""
    names = page.locator("label.slip-side span").all_inner_texts()
    return list(zip(names[::2], names[1::2], strict=True))


def type_slip(page, first, second):
    """Into the row that has the focus, without waiting for the site."""
    page.keyboard.type(f"{first}\n{second}\n")


def go_to_table(page, table):
    """From any box of the grid."""
    page.keyboard.press("Escape")
    page.keyboard.type(f"{table}\n")


def type_round(page, score_of):
    """Fills in an empty grid. ``score_of(first_name, second_name)`` must give totals that raise no question."""
    pairs = pairs_at_the_tables(page)
    for names in pairs:
        type_slip(page, *score_of(*names))
    expect(page.locator(".slip-row.saved")).to_have_count(len(pairs), timeout=60_000)


def pair_next_round(page):
    """Says that the round is right, which leads to the tournament's page."""
    page.get_by_role("button", name="All correct").press("Enter")
    expect(page.locator("#round")).to_be_visible()
