"""Looking for pairs whose cards fit the hidden hands too well. See docs/fair-play.md."""
