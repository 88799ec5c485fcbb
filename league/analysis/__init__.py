"""Judging finished matches: their review, and fair play. See docs/review.md and docs/fair-play.md."""
