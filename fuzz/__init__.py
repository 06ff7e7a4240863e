"""Fuzzers, which run outside CI: see docs/faults.md."""
