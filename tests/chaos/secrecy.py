"""Notes all cards that reach any phone, as text, buttons or a picture, and finds whose they are."""

import re
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from core import Card
from tests.chaos.evidence import SECRET, Evidence
from tests.chaos.taps import Press, game_of
from tgbot.delivery.gateway import photos
from tgbot.playground import Playground
from tgbot.playground.messages import Message
from tgbot.screens.pictures.scenes.play import HandScene
from tgbot.screens.pictures.signs import CARDS, CHARACTERS

_HAND_LINE = re.compile(r"(\S+) (?:My cards|Мои карты): (.*)")
_CARD_OF = {sign: card for card, sign in CARDS.items()} | {card.value: card for card in Card if card.number}
_LABEL = b"\ncards in this picture: "


class Sighting(NamedTuple):
    user: int
    game_id: str
    step: int | None
    """A waiting hand names no step, nor does a picture that an edit has left in place."""
    mascot: str | None
    """Buttons do not name their holder."""
    cards: tuple[Card, ...]


def label_pictures():
    """Call in a worker before it starts: a picture of a hand then names its cards after its last byte."""
    render = photos.render

    def labelled(scene):
        if not isinstance(scene, HandScene):
            return render(scene)
        names = [CHARACTERS[scene.holder], *(face.card for face in scene.cards)]
        return render(scene) + _LABEL + " ".join(names).encode()

    photos.render = labelled


@dataclass(kw_only=True, eq=False, repr=False)
class WatchedPlayground(Playground):
    """Notes each hand that reaches any phone, however briefly."""

    evidence: Evidence
    _games: dict[int, str | None] = field(default_factory=dict)
    """The game of each message's serial. A hand that cannot be deleted loses the buttons that name it."""

    _pictured: dict[int, tuple] = field(default_factory=dict)
    """The hand last seen in each message's picture."""

    def show(self, account, sight):
        for mascot, cards, is_new in self._hands_in(sight):
            is_private = isinstance(sight, Message) and (sight.ephemeral or sight.chat_id > 0)
            if not (is_private and (game_id := self._game_of(sight))):
                where = "a private message of no game" if is_private else "public"
                self.evidence.fail(SECRET, f"{account.name} saw cards in {where}: {sight.text!r}")
                continue
            move = sight.button("move:")
            step = Press.of(move.data).step if move and is_new else None
            sighting = Sighting(account.id, game_id, step, mascot, tuple(sorted(cards)))
            self.evidence.sightings.setdefault(sighting, time.monotonic())

    def _hands_in(self, sight):
        for mascot, cards in _written_in(sight):
            yield mascot, cards, True
        if isinstance(sight, Message) and (hand := _pictured_in(sight)):
            # To find out why a picture was refused, the bot puts the new buttons under the old one.
            yield *hand, hand != self._pictured.get(sight.serial)
            self._pictured[sight.serial] = hand

    def _game_of(self, message):
        self._games[message.serial] = game_of(message) or self._games.get(message.serial)
        return self._games[message.serial]


def is_own_hand(sighting, seen_at, changes):
    """Whether one of that person's seats held just those cards: at that step, or else by then."""
    return any(
        seat.user == sighting.user
        and sighting.mascot in (None, CHARACTERS[seat.mascot])
        and change.at <= seen_at
        and sighting.step in (None, change.step)
        for change, seat in holders_of(sighting, changes)
    )


def holders_of(sighting, changes):
    for change in changes:
        for seat, hand in zip(change.seats, change.state.hands, strict=True):
            if tuple(sorted(hand)) == sighting.cards:
                yield change, seat


def _written_in(sight):
    """Yield each written hand as its holder's sign, if that is given, and its cards."""
    if line := _HAND_LINE.search(sight.text):
        yield line[1], [Card(_CARD_OF[word]) for word in re.split(r"[,\s]+", line[2]) if word in _CARD_OF]
    if not isinstance(sight, Message):
        return
    for row in sight.keyboard:
        signs = [
            key.text.removeprefix("✓") for key in row if not re.search(":(wake|answer):", key.data or "")
        ]
        if signs and all(sign in _CARD_OF for sign in signs):
            yield None, [Card(_CARD_OF[sign]) for sign in signs]


def _pictured_in(message):
    if message.picture and _LABEL in message.picture.data:
        mascot, *cards = message.picture.data.rpartition(_LABEL)[2].decode().split()
        return mascot, [Card(card) for card in cards]
    return None
