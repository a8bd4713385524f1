"""The web page: a family's phones, side by side."""
