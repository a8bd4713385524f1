## What the command line says to whoever hosts the bot. Every key begins with host-.

host-language-name = English

## The .env file

host-env-unreadable = { $path } cannot be read ({ $cause }). Check its permissions.
host-env-too-large = { $path } is over { $limit } KB. Start again from .env.example.
host-env-bad-line = Line { $line } of { $path } must look like NAME=value.
