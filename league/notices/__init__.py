"""What the site tells people away from the table: the card of what is next, notices, letters and calendars."""
