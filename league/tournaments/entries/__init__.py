"""Who plays: entering, signing up, checking in, withdrawing and substitutes."""
