"""The Bot API over HTTP. Each method is a struct of its parameters that knows how to run."""
