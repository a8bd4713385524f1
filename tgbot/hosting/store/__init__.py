"""The store as its host meets it: reaching it, whose it is, keeping it safe, and what `doctor` finds."""
