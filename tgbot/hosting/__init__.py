"""What a host runs: the command line, setup, doctor, backups, starting and stopping."""
