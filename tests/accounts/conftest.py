from tests.support.people import administrator, delivered, guests_event, host, post_office, with_address  # noqa: F401  (fixtures)
