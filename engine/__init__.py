"""The game of Batak as immutable values: no Flask, no database, no wall clock and no ambient randomness."""
