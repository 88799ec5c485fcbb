import json

from league.core.realtime import server as realtime


def test_a_polling_client_that_stops_answering_is_dropped(app, clock):
    client, sockets = app.test_client(), realtime.socketio.server.eio.sockets
    silent, other = (json.loads(client.get("/socket.io/?EIO=4&transport=polling").text[1:])["sid"] for _ in range(2))
    sockets[silent].last_ping = 1  # asked long ago
    for _ in range(2):
        realtime.drop_the_silent(clock.now)
    assert silent not in sockets and other in sockets
