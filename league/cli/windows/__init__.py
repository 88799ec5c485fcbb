"""Builds the zip for Windows: ``make windows``. See docs/windows.md."""
