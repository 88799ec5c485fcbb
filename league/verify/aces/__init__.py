"""Who gets the aces? The cards actually dealt, against what a fair shuffle gives. See docs/aces.md."""
