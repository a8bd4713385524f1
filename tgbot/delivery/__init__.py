"""Makes Telegram's messages match the game. The scheduler wakes the painter, which calls the gateway."""
