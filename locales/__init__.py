"""Every word that a player sees, as Project Fluent files: one folder a language."""
