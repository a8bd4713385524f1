"""How updates get in. Telegram hears that one has arrived only once it is committed or refused."""
