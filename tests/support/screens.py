"""Comparing a message on a phone with the screen that it should show."""

import html
import re


def shows(message, screen):
    if message is None:
        return False
    text = html.unescape(re.sub("<[^>]*>", "", screen.text))
    buttons = [(button.label, button.data) for row in screen.keyboard for button in row]
    return message.text == text and [(button.text, button.data) for button in message.buttons] == buttons
