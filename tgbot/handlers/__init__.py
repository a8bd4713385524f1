"""PTB handlers. Each turns an update into a change of records, and waits only for the store."""
