"""Typed results: paper scores, forfeits, corrections and replays."""
