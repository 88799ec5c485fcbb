"""A paper event that is dated in the past takes its place in the club's Elo."""

EVENINGS = {"2025-03-07": (100, 0), "2025-10-03": (0, 100), "2026-12-18": (100, 0)}


def club_elo(api, clock, days, *, dated=True):
    organiser = api.account()
    club = api.call("POST", "/clubs", organiser, name="Çınaraltı")["id"]
    for day in days:
        date = {"first_round_at": f"{day}T17:00:00Z"} if dated else {}
        event = api.event(2, organiser=organiser, club=club, play="paper", **date)
        api.play_out(event, lambda _match, day=day: EVENINGS[day])
        clock.pass_time(minutes=1)
    return {row["player"]: (row["rating"], row["matches"]) for row in api.get(f"/clubs/{club}/ratings")["ratings"]}


def test_results_count_in_the_order_of_their_dates_whenever_they_are_typed(api, clock):
    first, second, third = EVENINGS
    in_order = club_elo(api, clock, (first, second, third))
    assert club_elo(api, clock, (third, first, second)) == club_elo(api, clock, (second, third, first)) == in_order
    assert club_elo(api, clock, (third, first, second), dated=False) != in_order
