"""The Telegram bot. Everything here is internal; the Python API on offer is what `core` exports."""
