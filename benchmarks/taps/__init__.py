"""Simulated families against the real bot: speed, cost and memory. docs/speed.md has the method."""
