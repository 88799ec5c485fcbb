"""The list of entries, and each entry's page."""
