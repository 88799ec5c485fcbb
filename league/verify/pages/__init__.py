"""The verify page and the public register."""
