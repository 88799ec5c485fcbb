"""The director's desk during a round: pauses, latecomers, calls and announcements."""
