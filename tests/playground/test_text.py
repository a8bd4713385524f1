import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tgbot.playground.entities import finish
from tgbot.playground.errors import ApiError
from tgbot.playground.markup import parse_html


def read(source):
    text, entities = finish(*parse_html(source, {}))
    return text, [(entity.type, entity.of(text)) for entity in entities]


def test_tags_nest_and_offsets_survive_emoji_and_trimming():
    assert read("\n 👑 <b>Rose <I>Queen</i></b> &lt;5&gt; &#128512; &nbsp;<u> </u>") == (
        "👑 Rose Queen <5> 😀 &nbsp;",
        [("bold", "Rose Queen"), ("italic", "Queen")],
    )


def test_links_spoilers_and_quotes():
    source = (
        '<a href="https://example.org/?a=1&amp;b=>">x</a><span class="tg-spoiler">y</span>'
        '<blockquote expandable>z</blockquote><a href="nowhere">w</a><a href="tg://user?id=1">v</a>'
    )
    assert read(source)[1] == [("text_link", "x"), ("spoiler", "y"), ("expandable_blockquote", "z")]
    assert parse_html(source, {})[1][0].url == "https://example.org/?a=1&b=>"


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("я<br>", 'Unsupported start tag "br" at byte offset 2'),
        ("1 < 2", 'Unsupported start tag "" at byte offset 2'),
        ("a <b", "Unclosed start tag at byte offset 2"),
        ("<b>a</b", "Unclosed end tag at byte offset 4"),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</i>", 'Unmatched end tag at byte offset 4, expected "</b>", found "</i>"'),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
    ],
)
def test_bad_html_gets_telegrams_error(source, problem):
    with pytest.raises(ApiError) as refusal:
        read(source)
    assert refusal.value.description == f"Bad Request: can't parse entities: {problem}"


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("😀 /stop@some_bot now", [("bot_command", "/stop@some_bot")]),
        ("ask @granny, #сон", [("mention", "@granny"), ("hashtag", "#сон")]),
        ("(https://example.org/a).", [("url", "https://example.org/a")]),
        ("t.me/x or пример.рф", [("url", "t.me/x"), ("url", "пример.рф")]),
        ("a@example.org $USD", [("email", "a@example.org"), ("cashtag", "$USD")]),
        ("<b>/stop</b>", [("bold", "/stop"), ("bot_command", "/stop")]),
        ("<code>/stop @granny</code>", [("code", "/stop @granny")]),
        ("15/50 and/or #1, 3.5 т.е. /\u2060stop", []),
    ],
)
def test_plain_text_lights_up_as_in_telegram(source, found):
    assert read(source)[1] == found


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_escaped_text_comes_back_unchanged(text):
    assert parse_html(html.escape(text), {}) == (text, [])


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["<b>", "</b>", "<i>", "</>", "<", ">", '"', "&", "😀", " ", "/a", "<a "])))
def test_any_markup_is_refused_or_gives_entities_inside_the_text(pieces):
    try:
        text, entities = read("".join(pieces))
    except ApiError:
        return
    assert all(part and part in text for _, part in entities)
