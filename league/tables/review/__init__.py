"""The review of a finished match. See docs/review.md."""
