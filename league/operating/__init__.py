"""Running a site: its schema, backups, health, metrics and logs."""
