"""Profiles and search."""

from league.site import learning_page, manifest
from league.site.players import profile_pages, search_page

PAGES = (profile_pages.pages, search_page.pages, learning_page.pages, manifest.pages)
