import re

from league.tournaments.standings.lots import draw_lots


def first_round(api, event):
    return [[event.entries.index(entry) + 1 for entry in match["entries"]] for match in api.matches(event, "ready")]


def test_by_elo(api):
    earlier = api.event(4, play="paper")
    api.play_out(earlier, lambda match: [earlier.entries.index(entry) for entry in match["entries"]])
    event = api.event(4, play="paper", format="knockout", seeding="elo", organiser=earlier.organiser, club=earlier.club)
    assert first_round(api, event) == [[4, 1], [3, 2]]


def test_by_hand(api, desk):
    event = api.event(4, play="paper", format="knockout", seeding="hand", start=False)
    desk(event).open(f"/tournaments/{event.id}").submit(f"{event.entries[3]}/seed").submit(f"{event.entries[3]}/seed")
    api.start(event)
    assert first_round(api, event) == [[1, 3], [4, 2]]
    assert [entry["id"] for entry in api.state(event)["entries"]] == event.entries


def test_by_lots_that_anyone_can_draw_again(api, public_log):
    event = api.event(8, play="paper", format="knockout", seeding="lots")
    drawn = draw_lots(re.search(r"drawn from (\w+)", public_log(event))[1], event.entries)
    seeds = [[drawn.index(entry) + 1 for entry in match["entries"]] for match in api.matches(event)]
    assert seeds == [[1, 8], [4, 5], [2, 7], [3, 6]]


def reviewed(api, desk, size, **plan):
    event = api.event(size, start=False, **plan)
    organiser = desk(event).open(f"/tournaments/{event.id}/settings").submit(review_pairings="y").submit("/start")
    assert api.matches(event) == []
    return event, organiser


def test_a_swiss_round_can_be_adjusted_before_it_is_published(api, desk, public_log):
    event, organiser = reviewed(api, desk, 4, format="swiss", rounds=2)
    organiser.submit(one=event.entries[1], other=event.entries[2]).submit("/publish")
    assert sorted(map(sorted, first_round(api, event))) == [[1, 2], [3, 4]]
    assert "In round 1, Takım 2 and Takım 3 were swapped by hand." in public_log(event)

    assert api.play_out(event)["status"] == "running"
    assert api.attempt("GET", f"/tournaments/{event.id}/rounds/1/archive").status == 200
    organiser.open(f"/tournaments/{event.id}/draft").submit("/publish")
    assert api.play_out(event)["status"] == "finished"


def test_a_swap_in_a_knockouts_draw_holds_to_the_end(api, desk):
    event, organiser = reviewed(api, desk, 4, format="knockout", play="paper")
    organiser.submit(one=event.entries[0], other=event.entries[1]).submit("/publish")
    assert first_round(api, event) == [[2, 4], [1, 3]]
    assert [match["status"] for match in api.play_out(event)["matches"]] == ["finished"] * 3


def test_pairings_that_changed_unseen_are_not_published(api, desk):
    event, organiser = reviewed(api, desk, 4, format="swiss", rounds=2, play="paper")
    api.enter(event, "Geç Kalan", ["Can", "Oya"])
    assert "have changed since you looked" in organiser.submit("/publish").text
    assert api.matches(event) == []
