"""Imported once by the process that workers are forked from, so that each need not load all this again."""

import tgbot.storage.store.redis
import tgbot.storage.store.sqlite  # noqa: F401
from tgbot.common.words import Words, languages

for language in languages():
    Words(language)("language-name")
