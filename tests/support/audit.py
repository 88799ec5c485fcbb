"""Checks what a site has published, as a stranger would."""

import json

from league.verify.checking import verify_files


def audit(*archives):
    verdict = verify_files([(f"{number}.json", json.dumps(each).encode()) for number, each in enumerate(archives)])
    assert verdict.ok, verdict.as_json()
    return verdict.as_json()["reservations"]


def audit_chain(api, event):
    """Returns the chain, which must be whole and valid."""
    archives = api.get(f"/tournaments/{event.id}/archives")["archives"]
    assert "incomplete_chain" not in audit(*archives)
    return archives
