import pytest

from tests.screens.pictures.visibility import lost_on
from tgbot.screens.pictures import signs

FAMILIES = (signs.CARDS, signs.QUEENS, signs.CHARACTERS, signs.RULES, signs.MEDALS)
SIGNS = list(dict.fromkeys(sign for family in FAMILIES for sign in family.values()))
WEAK = {"🐰": ["grey"], "🦚": ["green"], "🕯": ["grey"]}
"""No other emoji shows these, so their buttons should also have a word or a number."""


@pytest.mark.parametrize("sign", SIGNS)
def test_a_sign_stands_out_on_every_button(sign):
    assert lost_on(sign) == WEAK.get(sign, [])


@pytest.mark.parametrize(
    ("sign", "button"), [("🃏", "grey"), ("🐉", "green"), ("💤", "blue"), ("✖️", "dark grey")]
)
def test_a_sign_of_its_buttons_colour_is_caught(sign, button):
    assert lost_on(sign) == [button]


def test_no_two_things_share_a_sign():
    used = [sign for family in FAMILIES if family is not signs.MEDALS for sign in family.values()]
    assert len(used) == len(set(used))
    assert len(set(signs.MEDALS.values())) == len(signs.MEDALS)
