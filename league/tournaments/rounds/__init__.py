"""Publishing a format's pairings as matches, and opening their tables on time."""
