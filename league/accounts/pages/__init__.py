"""The pages of signing in, one's account, clubs, guests, passes and recovery."""
