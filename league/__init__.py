"""The site: everything around the game. docs/architecture.md maps its layers."""
