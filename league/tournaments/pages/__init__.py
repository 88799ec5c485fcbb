"""A tournament's public pages, and what all its pages share."""
