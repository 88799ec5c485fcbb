"""Creating a tournament, choosing its plan, and starting it."""
