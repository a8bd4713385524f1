"""A double tap is one tap. Its second half would land on the next screen, so it is ignored."""

WITHIN = 0.9
"""Seconds. Small hands tap again after 0.15 to 0.7 s, and the network can stretch that."""
