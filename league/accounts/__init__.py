"""People, their sign-ins, and the clubs that they belong to."""
