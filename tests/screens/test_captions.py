"""With pictures on a hand says little, and with pictures off it says everything."""

import pytest

import core
from core import Level, Queen, Rule
from tests.support.phones import PRIVATE, browse, family, screen_of, sentences
from tests.support.positions import position
from tests.support.screens import main_screen
from tests.support.tables import GROUP, NOW
from tgbot.screens.screen import plain
from tgbot.table import play, views
from tgbot.table.model import Stage

SHORT = 100
"""Characters in a sentence."""


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(("chat", "others"), [(PRIVATE, [Level.NORMAL] * 2), (GROUP, ["Dad", "Gran"])])
@pytest.mark.parametrize("own", [["Mum"], [Stage.LITTLE], ["Mum", Stage.LITTLE, Stage.SUMS]])
def test_a_hand_has_three_short_sentences_at_most_and_one_for_a_child_who_cannot_read(
    own, chat, others, language
):
    table = family(*own, *others, chat=chat, language=language, secret=chat == GROUP, rules=(Rule.DELUXE,))
    for _ in browse(table, seed=1):
        for phone in table.phones if table.awaited else ():
            said = sentences(screen_of(table, phone.user))
            assert 1 <= len(said) <= (1 if views.holder_of(table, phone).is_little else 3), said
            assert max(map(len, said)) <= SHORT, said


def test_a_loss_to_tell_of_does_not_make_a_fourth():
    state = position("", "knight", "king", "", awake=["moon"], turn=1)
    table = family("Mum", *[Level.NORMAL] * 3, chat=PRIVATE, state=state)
    for move in (core.PlayKnight(Queen.MOON), core.PlayKing(), core.Wake(2)):
        play.make_move(table, move, NOW)
    assert "🌙" in screen_of(table).text
    assert len(sentences(screen_of(table))) == 3


def test_the_caption_does_not_repeat_the_picture_and_text_alone_tells_all():
    state = position("king 3 dragon", "", awake=["moon", "cake"])
    caption, text = (screen_of(family("Mum", "Dad", state=state, pictures=on)) for on in (True, False))
    assert plain(caption.text) == "🦊\xa0Mum, your turn!"
    assert text.scene is None
    assert all(part in text.text for part in ("King", "Dragon", "🌙", "🎂", "Dad", "Beds"))
    assert caption.caption_alone == text.text


def test_the_table_says_who_is_which_animal():
    text = main_screen(family("Mum", "Dad", Level.GENTLE)).text
    assert all(name in text for name in ("🦊\xa0Mum", "🐻\xa0Dad", "🐣\xa0Pip"))
