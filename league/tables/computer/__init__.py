"""Computer players at a table. How they choose is in ``engine.bots``."""
