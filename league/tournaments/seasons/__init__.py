"""Seasons: divisions, promotion and relegation, and the points race."""
