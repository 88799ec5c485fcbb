"""The tournaments' routes under /api/v1."""
