"""The card of what is next, the list of notices with its choices, and the calendar feeds."""
