from tests.support.sockets import InProcessSeat


def heard(seat):
    seat.catch_up()
    return [said for event, said in seat.traffic if event == "talk"]


def test_during_play_there_are_only_the_fixed_phrases(table):
    speaker = table.seats[0]
    assert speaker.send("chat", text="I hold the ace")["error"] == "not_over"
    assert speaker.send("say", phrase="I hold the ace")["error"] == "invalid"
    assert speaker.send("say", phrase="good_luck")["ok"]
    assert heard(table.seats[2]) == [{"match": table.match, "seat": 0, "phrase": "good_luck"}]


def test_phrases_are_too_few_to_spell_with(table):
    assert [table.seats[0].send("say", phrase="hello").get("error") for _ in range(5)][3:] == [
        None,
        "too_many_requests",
    ]


def test_afterwards_the_players_write_freely_and_a_watcher_has_no_part_in_it(app, api, table):
    watcher = InProcessSeat(app, table.match, api.account())
    watcher.join()
    table.seats[0].send("resign")
    assert table.seats[1].send("chat", text=" Elinize  sağlık ")["ok"]
    assert table.seats[1].send("chat", text="x" * 201)["error"] == "name_too_long"
    assert watcher.send("chat", text="Hello")["error"] == "not_seated"
    assert [said["text"] for said in heard(table.seats[0])] == ["Elinize sağlık"]
    assert heard(watcher) == []


def test_a_joined_emoji_is_heard_whole(table):
    table.seats[0].send("resign")
    assert table.seats[1].send("chat", text="🤷\u200d♂\ufe0f")["ok"]
    assert [said["text"] for said in heard(table.seats[0])] == ["🤷\u200d♂\ufe0f"]
