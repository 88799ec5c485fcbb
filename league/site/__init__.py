"""What spans subjects: the home page, clubs, and the frame around every page."""
