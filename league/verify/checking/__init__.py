"""Checks archives and receipts from their bytes alone. docs/fair-deal.md is the format; static/verify is a twin."""

from league.verify.checking.reading import MAX_BYTES
from league.verify.checking.verdict import Fault, Place, Verdict
from league.verify.checking.verifier import verify_files

__all__ = ["MAX_BYTES", "Fault", "Place", "Verdict", "verify_files"]
