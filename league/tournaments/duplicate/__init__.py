"""Rounds in which every table plays the same deals."""
