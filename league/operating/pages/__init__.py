"""Health and metrics for programs, and the administrator's pages for running the site."""
