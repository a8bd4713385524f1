"""What follows a result for one player: the album's news, three boxes and the gift. Also the wardrobe."""

from collections.abc import Sequence
from typing import NamedTuple

from tgbot.common.words import Words
from tgbot.screens import fame, outfits, result
from tgbot.screens.callback_data import Address
from tgbot.screens.gift_buttons import GIFT_SIGNS, NOTHING, OpenBox, Surprise, Wear
from tgbot.screens.pictures.scenes import BareScene
from tgbot.screens.pictures.scenes.gifts import (
    GIFTS_IN_A_ROW,
    BoxesScene,
    GiftScene,
    NewsScene,
    WardrobeScene,
)
from tgbot.screens.pictures.signs import CHARACTERS, QUEENS
from tgbot.screens.screen import Button, Screen, bold, button, chosen, in_rows, keyboard, lines, pictured
from tgbot.table import album
from tgbot.table.album import News, Player
from tgbot.table.gifts import BOXES
from tgbot.table.model import Settings
from tgbot.table.model.keepsakes import GIFTS, Keepsakes, QueenFrame


class GiftPages(NamedTuple):
    """One player's pages, as one chat shows them.

    A surprise's last page leads on to the `waiting` player on the same phone, and to the `finished` game.
    """

    words: Words
    settings: Settings
    player: Player

    def news(self, news: News, waiting: Player | None, finished: Address | None) -> Screen:
        words, player = self.words, self.player

        def line(key: str, frame: QueenFrame) -> str:
            signs = "".join(QUEENS[queen] for queen, each in news.places if each == frame)
            return signs and words(key, signs=signs)

        offer = fame.big_deck(words, self.settings, player) if news.is_full else None
        text = [
            bold(words("gift-album-full" if news.is_full else "gift-news", who=self._name())),
            line("result-new-queens", "plain"),
            line("result-new-silver", "silver"),
            line("result-new-gold", "gold"),
            words("fame-big-deck") if offer else "",
        ]
        if self._keepsakes.boxes:
            rows = [[button(words("button-next"), Surprise(player.user, player.child), "success")]]
        else:
            rows = self._way_on(waiting, finished)
        places = [(queen, album.frame(player.profile, queen)) for queen in player.profile.album]
        scene = NewsScene(player.mascot, tuple(places if news.is_full else news.places), news.is_full)
        return self._screen(text, [*rows, [offer]], scene)

    def boxes(self) -> Screen:
        player, number = self.player, len(self._keepsakes.gifts)
        row = [
            button("🎁", OpenBox(player.user, player.child, number, box), "success") for box in range(BOXES)
        ]
        return self._screen(
            [bold(self.words("gift-choose", who=self._name()))], [row], BoxesScene(player.mascot)
        )

    def opened(self, box: int, waiting: Player | None, finished: Address | None) -> Screen:
        if (gift := self._keepsakes.worn) is None:
            return self.wardrobe()
        told = bold(self.words("gift-opened", who=self._name(), gift=gift, sign=GIFT_SIGNS[gift]))
        text = [told, self.words("gift-the-last") if len(self._keepsakes.gifts) == len(GIFTS) else ""]
        return self._screen(text, self._way_on(waiting, finished), GiftScene(self.player.mascot, gift, box))

    def wardrobe(self) -> Screen:
        words, player, keepsakes = self.words, self.player, self._keepsakes
        bare = Wear(player.user, player.child, NOTHING)
        keys = [button(CHARACTERS[player.mascot], bare, chosen(keepsakes.worn is None))] + [
            button(GIFT_SIGNS[gift], Wear(player.user, player.child, gift), chosen(gift == keepsakes.worn))
            for gift in keepsakes.gifts
        ]
        title = words("gift-wardrobe", who=self._name(), count=len(keepsakes.gifts), total=len(GIFTS))
        rows = [*in_rows(keys, GIFTS_IN_A_ROW), [fame.album_button(words, player)]]
        scene = WardrobeScene(player.mascot, tuple(keepsakes.gifts), keepsakes.worn)
        return self._screen([bold(title)], rows, scene)

    @property
    def _keepsakes(self) -> Keepsakes:
        return self.player.profile.keepsakes

    def _name(self) -> str:
        return fame.name(self.words, self.player)

    def _way_on(self, waiting: Player | None, finished: Address | None) -> list[list[Button]]:
        words = self.words
        rows = [[fame.surprise_button(words, waiting)]] if waiting else []
        if finished:
            return [*rows, [result.again_button(words, finished), result.night_button(words, finished)]]
        return [*rows, [fame.album_button(words, self.player)]]

    def _screen(
        self, text: Sequence[str], rows: Sequence[Sequence[Button | None]], scene: BareScene
    ) -> Screen:
        dressed = outfits.on(scene, self.player.mascot, self._keepsakes.worn)
        return pictured(Screen(lines(*text), keyboard(rows)), self.settings, dressed)
