"""Messages that are no command. The only text that the bot reads is a child's name, when it has asked."""

from telegram import Message, Update

from tgbot.common.words import Words
from tgbot.delivery import received
from tgbot.handlers import starting
from tgbot.handlers.context import Context, reply, visitor_of
from tgbot.messages import requests
from tgbot.messages.state import TABLE, Messages
from tgbot.screens import labels, questions, welcome
from tgbot.storage.ledger import Transaction, act, finding
from tgbot.table import children
from tgbot.table.model import Phase, Question, Table
from tgbot.table.names import harmless


async def on_text(update: Update, context: Context) -> None:
    message, visitor = update.message, visitor_of(update)
    assert message is not None
    quoted = message.reply_to_message
    if not (quoted and quoted.from_user and quoted.from_user.id == context.bot.id):
        quoted = None
    if visitor.key.in_group and quoted is None:
        return

    async def rename(tx: Transaction) -> str | None:
        """Returns the reply, which is empty if the lobby shows the name. None means no question."""
        table = await (finding.of_group(tx, visitor) if visitor.key.in_group else tx.table(visitor.key))
        question = table and _answered(table, tx.messages(table), visitor.user, quoted)
        if not table or not question:
            return None
        words, name = Words(table.language), harmless(message.text or "")
        if question.user != visitor.user:
            return words("name-not-yours")
        if not name:
            return words("name-unusable")
        async with act(tx, table, visitor.user):
            children.answer_name(table, await tx.person(visitor.user), question, name, tx.clock)
        if table.phase is not Phase.LOBBY:
            return words("name-taken", who=labels.player_name(words, question.mascot or "fox", name))
        requests.repost(tx.messages(table), TABLE, tx.clock)
        return ""

    said = await context.ledger.change(rename)
    if said:
        reply(update, context, welcome.note(said), "name")
    elif said is None and not visitor.key.in_group:
        await starting.show_welcome(update, context)  # Someone who says hello should not meet silence.


async def on_anything_else(update: Update, context: Context) -> None:
    """Answer what the bot cannot read in private: a sticker, a voice note, a photo, a misspelt command."""
    await starting.show_welcome(update, context, puzzled=True)


def _answered(table: Table, messages: Messages, user: int, quoted: Message | None) -> Question | None:
    """Find the question that is quoted. Plain text in private answers one that has no answer yet."""
    asked = [each for each in table.questions if each.kind == "name"]
    if quoted is None:
        return next((each for each in reversed(asked) if not each.answered), None)
    if name := messages.name_of(received.posted(quoted)):
        return next((each for each in asked if each.message_name == name), None)
    # The reply may be quicker than the record of the question's id, or quote a copy that has been replaced.
    words = Words(table.language)
    own = (each for each in reversed(asked) if each.user == user)
    return next((each for each in own if questions.name_text(words, each) == quoted.text), None)
