"""Elo and çekirdek as a ledger that can be replayed, and the weekly boards. See docs/ratings.md."""
