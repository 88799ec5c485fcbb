"""A tournament to take away: ``lists`` says what is exported, and ``files`` how it is written."""
