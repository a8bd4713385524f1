"""Imported once by the process that workers are forked from, so that each need not load all this again."""

import tgbot.store.redis
import tgbot.store.sqlite  # noqa: F401
from tgbot.words import Words, languages

for language in languages():
    Words(language)("language-name")
