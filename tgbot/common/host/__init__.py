"""Speaking to whoever hosts the bot, in their own language. The words are in locales/*/host*.ftl."""

from tgbot.common.host.commands import command_line
from tgbot.common.host.phrases import Phrase, SetupError
from tgbot.common.host.preference import choose_language, language

__all__ = ["Phrase", "SetupError", "choose_language", "command_line", "language"]
