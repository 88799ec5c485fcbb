"""Copies of a whole site: made on a schedule or by hand, and brought back after damage. See docs/backups.md."""
