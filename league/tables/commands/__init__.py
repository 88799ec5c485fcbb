"""What can be done to a table. Each command checks its guards, and appends events."""
