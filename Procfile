web: python -m tgbot run
