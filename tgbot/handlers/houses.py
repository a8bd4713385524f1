"""A child's number houses, the riddles that light them, and the offer of another step."""

from random import Random

from msgspec.structs import replace

from core.tuples import without
from tgbot.common.words import Words
from tgbot.handlers.taps import Tap, turns_page
from tgbot.screens.buttons import PlayerCommand
from tgbot.screens.houses import AnswerOffer, Houses, Riddle, Street
from tgbot.screens.screen import Screen, Toast
from tgbot.storage.ledger import Transaction
from tgbot.table import houses
from tgbot.table.sums import Worked


@turns_page(Houses, AnswerOffer, Riddle)
async def turn_houses(tap: Tap[PlayerCommand], tx: Transaction, words: Words) -> Screen | Toast:
    """Anyone in a chat where the child has played may look. The rest is for the child's own phone."""
    command, family = tap.command, await tx.family(tap.visitor.key.chat)
    child = (await tx.person(command.user)).child(command.child)
    fame = next((f for f in family.fame if (f.user, f.child) == (command.user, command.child)), None)
    if child is None or not (family.chat == command.user or fame or family.chat in child.chats):
        return Toast(words("refused-stale", place="other"))
    if tap.user == command.user:
        return _turn(Street(words, family.settings, command.user, child), command)
    if not isinstance(command, Houses):
        return Toast(words("houses-not-yours"))
    # The parent may have left this chat, and renamed the child since.
    as_known_here = replace(child, name=(fame and fame.name) or "")
    return Street(words, family.settings, command.user, as_known_here).page()


def _turn(street: Street, command: PlayerCommand) -> Screen:
    child = street.child
    if isinstance(command, Riddle):
        return _riddle(street, command)
    if isinstance(command, AnswerOffer):
        child.adding, child.houses.offer = command.step, None
    return street.page(houses.celebrate(child.houses))


def _riddle(street: Street, riddle: Riddle) -> Screen:
    child = street.child
    if riddle.floors == "new":
        return street.riddle(riddle.asking(houses.riddles(child.houses, Random())))
    if not riddle.answer and (celebrated := houses.celebrate(child.houses)):
        return street.celebration(celebrated, riddle)
    if not riddle.to_ask:
        return street.goodbye()
    problem, given = riddle.problem(child.adding), [n for n in (riddle.picked, riddle.answer) if n]
    if not riddle.answer or without(given, problem.answers):
        return street.riddle(replace(riddle, picked=0, answer=0))
    if len(given) < len(problem.hidden):
        return street.riddle(replace(riddle, picked=riddle.answer, answer=0))
    if wrong := without(given, problem.solution):
        return street.riddle(riddle.without(wrong), tried=given)
    houses.note(child, child.adding, Worked(problem.addends, first_try=not riddle.gone))
    return street.solved(riddle)
