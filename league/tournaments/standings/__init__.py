"""Points, tie-breaks, placings and crosstables, as pure functions of a snapshot."""
