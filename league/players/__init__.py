"""A player's public profile: records, partners, titles and the Elo chart."""
