"""Computer players. Each is given one seat's `View` and nothing else, so none can cheat."""
