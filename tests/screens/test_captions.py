"""With pictures on a hand says little, and with pictures off it says everything."""

import pytest

from core import Level, Rule
from tests.support.phones import PRIVATE, browse, family, screen_of, sentences
from tests.support.positions import position
from tests.support.screens import main_screen
from tests.support.tables import GROUP
from tgbot.screens.pictures.scenes.play import BedsScene, HandScene
from tgbot.screens.screen import plain
from tgbot.table import moments, views
from tgbot.table.model import Stage

SHORT = 100
"""Characters in a sentence."""


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(("chat", "others"), [(PRIVATE, [Level.NORMAL] * 2), (GROUP, ["Dad", "Gran"])])
@pytest.mark.parametrize("own", [["Mum"], [Stage.LITTLE], ["Mum", Stage.LITTLE, Stage.SUMS]])
def test_sentences_are_short_and_a_child_who_cannot_read_gets_one_on_their_turn(own, chat, others, language):
    table = family(*own, *others, chat=chat, language=language, rules=(Rule.DELUXE,))
    for _ in browse(table, seed=1):
        for phone in table.phones if table.awaited else ():
            screen, holder = screen_of(table, phone.user), views.holder_of(table, phone)
            assert max(map(len, sentences(screen))) <= SHORT, screen.text
            has_one_loss_at_most = len(moments.losses(views.public(table).story, holder)) < 2
            if holder.is_little and isinstance(screen.scene, HandScene | BedsScene) and has_one_loss_at_most:
                assert len(sentences(screen)) == 1, screen.text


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
