"""Practice against three computer players, with or without an account."""
