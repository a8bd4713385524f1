"""Screens: a view and a language in; text, picture and keyboard out. All pure."""
