"""People and clubs: signing in, guests and their passes, recovery, members and organisers."""
