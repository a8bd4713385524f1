bot-is-back = 👋 I'm back! Let's play on.
