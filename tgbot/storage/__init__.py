"""What the bot keeps: transactions (`ledger`), record formats, and Redis and SQLite (`store`)."""
