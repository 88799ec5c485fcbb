"""Someone sits at a casual table and leaves: the seat is freed, and an empty table expires."""

import pytest

FREE = "Sit here"


@pytest.mark.parametrize(("audience", "grace"), [("listed", 3), ("link", 15)])
def test_the_seat_is_freed_after_a_grace_and_the_empty_table_expires(four, wait, audience, grace):
    ayse, burak, *_ = four
    room = ayse.open_table(audience=audience)
    ayse.follow(room).close()

    wait(grace - 0.5)
    assert burak.seats(room)[0] == "Ayşe Away"
    wait(0.5)
    assert burak.seats(room)[0] == FREE
    assert "Nobody is waiting" in burak.open("/lobby").text
    wait(29.5)
    assert burak.open(room).status == 200
    wait(0.5)
    assert "This table has closed." in burak.open(room).text


def test_a_phone_that_wakes_in_time_keeps_its_seat(four, wait):
    ayse, burak, *_ = four
    room = ayse.open_table()
    wait(2.5)
    ayse.follow(room)
    assert burak.seats(room)[0] == "Ayşe"
    ayse.follow(room).close()  # a second tab
    wait(5)
    assert burak.seats(room)[0] == "Ayşe"


def test_downtime_is_not_counted_against_a_sitter(four, wait):
    ayse, burak, *_ = four
    room = ayse.open_table(with_partner="y")
    wait(2.5)
    wait(2.5, down=10)
    assert burak.seats(room)[::2] == ["Ayşe Away", "Kept for a partner"]
    wait(0.5)
    assert burak.seats(room) == [FREE] * 4


def test_strangers_wait_five_minutes_for_somebodys_partner(four, wait):
    ayse, burak, *_ = four
    room = ayse.open_table(with_partner="y")
    ayse.follow(room)
    wait(4.5)
    assert burak.seats(room)[2] == "Kept for a partner"
    wait(0.5)
    assert burak.seats(room)[2] == "Sit here Partner: Ayşe"


def test_a_forgotten_tab_does_not_hold_a_seat_for_ever(four, wait):
    room = four[0].open_table()
    four[0].follow(room)
    wait(60)
    assert four[1].seats(room)[0] == FREE


def test_a_banned_sitter_loses_the_seat(four, wait):
    room = four[0].open_table()
    four[0].change(is_banned=True)
    wait()
    assert four[1].seats(room)[0] == FREE


def test_leaving_frees_the_seat_at_once_and_tells_the_room_and_the_lists(four):
    ayse, burak, cemal, defne = four
    room, other_room = ayse.open_table(), defne.open_table()
    followers = burak.follow(room), cemal.follow(), defne.follow(other_room)
    ayse.submit("/leave")

    assert [len(each.client.get_received()) for each in followers] == [1, 1, 0]
    assert burak.seats(room)[0] == FREE
