"""What a table's messages show in Telegram, and what people have asked of them."""
