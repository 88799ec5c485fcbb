"""Web push: notices on a phone whose browser is closed."""
