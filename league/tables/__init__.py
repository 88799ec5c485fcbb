"""Matches: their seats, their shuffle, the log of what happened at the table, and the sockets that play them."""
