"""The pages for the wall, the printer and a spreadsheet."""
