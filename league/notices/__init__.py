"""What the site tells people away from the table: letters, reminders and calendar feeds."""
