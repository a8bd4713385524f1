"""Games with the same public history look the same in public: text, picture, keyboard, callback data."""

from copy import deepcopy
from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import core
from core import Level, Queen
from core.rules import HOUSE_RULES
from tests.support.phones import browse, family
from tests.support.positions import position
from tests.support.screens import main_screen
from tests.support.tables import NOW, dealt, lobby_of
from tgbot.screens.game import phone_screen
from tgbot.table import play, views
from tgbot.table.model import Adding, Choosing, Stage

FAMILIES = [
    ("Mum", "Dad"),
    ((False, Adding.TOTAL), "Dad", Level.NORMAL),
    ((True, Adding.MISSING), (False, Adding.ALONE), "Dad"),
    ("Mum", Stage.SUMS, Stage.LITTLE, "Dad"),
    ("Mum", "Dad", Level.STRONG, Stage.READER, Level.GENTLE),
]


def reshuffled(table, luck, but_seat=None):
    """The same table with every secret dealt anew: hands, deck, unseen beds, seed and half-made choices."""
    game = table.state
    hidden = [
        *game.deck,
        *(card for seat, hand in enumerate(game.hands) if seat != but_seat for card in hand),
    ]
    luck.shuffle(hidden)
    hands = tuple(
        hand if seat == but_seat else tuple(hidden.pop() for _ in hand)
        for seat, hand in enumerate(game.hands)
    )
    unseen = [queen for queen, known in zip(game.beds, game.known_beds, strict=True) if known is None]
    luck.shuffle(unseen)
    twin = deepcopy(table)
    twin.game = replace(
        game,
        hands=hands,
        deck=tuple(hidden),
        beds=tuple(known or unseen.pop() for known in game.known_beds),
        seed=luck.getrandbits(60),
    )
    if but_seat != game.to_move:
        twin.choosing = Choosing(
            menu="trash",
            ticked=(0, 2),
            asked=(1, 2, 3),
            wrong=(5,),
            unveiled=table.choosing.unveiled,
            hinted=True,
        )
    return twin


def seat_on_show(table, phone):
    """Whose cards this phone may show. With secret cards on it, nobody's until the curtain is lifted."""
    holder = views.holder_of(table, phone)
    is_lifted = table.awaited is holder and table.choosing.unveiled
    has_secrets = any(seat.secret_cards for seat in table.seats_of(phone.user))
    return None if has_secrets and not is_lifted else table.seats.index(holder)


@settings(max_examples=10, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(
    players=st.sampled_from(FAMILIES),
    seed=st.integers(0, 10**6),
    rules=st.sets(st.sampled_from(HOUSE_RULES)).map(sorted).map(tuple),
    language=st.sampled_from(["en", "ru"]),
    always_ask=st.booleans(),
    secret=st.booleans(),
)
def test_no_secret_shows_on_the_table_or_on_any_page_of_another_players_hand(players, seed, **options):
    table, luck = family(*players, seed=seed, **options), Random(seed)
    for _ in browse(table, seed):
        assert main_screen(reshuffled(table, luck)) == main_screen(table)
        phone, in_private = luck.choice(table.phones), luck.random() < 0.5
        twin = reshuffled(table, luck, but_seat=seat_on_show(table, phone))
        hands = [phone_screen(each, each.phone(phone.user), in_private=in_private) for each in (table, twin)]
        assert hands[0] == hands[1]


def after_a_knight(target_hand, **settings):
    table = dealt(lobby_of("Mum", "Dad", **settings), position("knight", target_hand, awake=["", "moon"]))
    play.make_move(table, core.PlayKnight(Queen.MOON), NOW)
    return main_screen(table)


def test_the_one_exception_is_that_only_a_target_who_holds_a_defence_is_asked():
    assert after_a_knight("dragon") != after_a_knight("wand")


def test_always_ask_removes_that_exception():
    assert after_a_knight("dragon", always_ask=True) == after_a_knight("wand", always_ask=True)


def test_open_hands_are_public_on_purpose():
    table = dealt(lobby_of("Mum", "Dad", open_hands=True))
    assert main_screen(reshuffled(table, Random(1))) != main_screen(table)
