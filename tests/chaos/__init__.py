"""Many chats at once under every fault, then an audit. See docs/reliability.md."""
