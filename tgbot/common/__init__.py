"""What every layer may use: configuration, words, logs and background tasks."""
