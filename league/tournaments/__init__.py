"""Tournaments and seasons: entries, pairings, their times, and the standings derived from their results."""
