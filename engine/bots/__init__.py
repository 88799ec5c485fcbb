"""Computer players, which get a seat's view and nothing else, and the open-hand solver."""
