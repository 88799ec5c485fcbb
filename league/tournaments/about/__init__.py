"""What an event says of itself: its details, and its regulation (şartname)."""
