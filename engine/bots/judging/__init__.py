"""Judging play by what its player could see. See docs/review.md and docs/fair-play.md.

Only ``weighing`` needs the compiler. It gives plain facts to keep, which ``grades`` and ``evidence`` read.
"""
