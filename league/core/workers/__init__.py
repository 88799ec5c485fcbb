"""Subprocesses for long computations, so that no table waits for them."""
