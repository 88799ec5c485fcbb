"""Casual tables: finding three other players, outside any tournament."""
