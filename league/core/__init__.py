"""What every feature stands on: the database, settings, languages, limits, mail, sockets and the runtime."""
