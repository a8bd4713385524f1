"""The store as its host meets it: reaching it, whose it is, and keeping it safe."""
