"""The review of a finished match, in which a solver prices each card. See docs/review.md."""
