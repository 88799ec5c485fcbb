"""Each match's page, and the grid of a round's slips."""
