"""The frame around every feature: home, search, the rules, error pages and headers."""
