"""The tests that ``make test`` leaves to ``make test-lengthy``, so that it stays quick. CI runs both."""

LENGTHY = (
    "tests/browser/test_backups_page.py",
    "tests/browser/test_club_night.py",
    "tests/browser/test_event_page.py",
    "tests/browser/test_every_page.py",
    "tests/browser/test_guest_pass.py",
    "tests/browser/test_hall.py",
    "tests/browser/test_lobby.py",
    "tests/browser/test_paper_evening.py",
    "tests/browser/test_review.py",
    "tests/browser/test_table_comforts.py",
    "tests/browser/test_table_network.py",
    "tests/browser/test_table_talk.py",
    "tests/core/test_mail_tls.py",
    "tests/core/test_connections.py",
    "tests/site/test_sizes.py",
    "tests/cli/test_demo.py",
    "tests/test_packaging.py::test_an_installed_copy_serves_pages_and_tables[git_url]",
)
