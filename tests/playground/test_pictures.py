import pytest
from telegram import InputMediaAnimation, InputMediaPhoto
from telegram.error import BadRequest

from tests.playground.toy import animation, keyboard, picture


async def test_a_caption_stays_above_only_while_each_edit_says_so(bot, family):
    def above():
        return family.messages[-1].caption_above

    sent = await bot.send_photo(family.id, picture(), "One", show_caption_above_media=True)
    assert (sent.show_caption_above_media, above()) == (True, True)
    await sent.edit_reply_markup(keyboard(["Next"]))
    assert above()
    await sent.edit_caption("One")
    assert not above()
    await sent.edit_caption("One", show_caption_above_media=True)
    assert above()
    await sent.edit_media(InputMediaPhoto(picture("red"), "Two"))
    assert not above()
    await sent.edit_media(InputMediaAnimation(animation(), "Two", show_caption_above_media=True))
    assert above()


async def test_a_photo_becomes_an_animation_and_back(bot, family):
    still = await bot.send_photo(family.id, picture())
    moving = await still.edit_media(InputMediaAnimation(animation()))
    seen = family.messages[-1]
    assert (seen.animation.data, seen.picture, seen.photo) == (animation(), seen.animation, None)
    assert (moving.animation.file_id, moving.photo) == (seen.animation.file_id, ())
    await still.edit_media(InputMediaPhoto(still.photo[-1].file_id))
    seen = family.messages[-1]
    assert (seen.photo.data, seen.picture, seen.animation) == (picture(), seen.photo, None)


async def test_a_server_may_shrink_an_animation(playground, bot, family):
    playground.animations = "shrunk"
    sent = await bot.send_animation(family.id, animation((800, 500)))
    assert (sent.animation.width, sent.animation.height) == (320, 200)


async def test_an_animations_file_id_serves_again_but_not_as_a_photo(playground, bot, family):
    file_id = (await bot.send_animation(family.id, animation())).animation.file_id
    await bot.send_animation(family.id, file_id)
    assert (family.messages[-1].animation.data, playground.album.uploads) == (animation(), 1)
    with pytest.raises(BadRequest, match="type animation as photo"):
        await bot.send_photo(family.id, file_id)


async def test_animations_can_fail_where_photos_do_not(playground, bot, family):
    with pytest.raises(BadRequest, match="Media_invalid"):
        await bot.send_animation(family.id, picture())
    family.set_bot_role("no_animations")
    with pytest.raises(BadRequest, match="rights to send animations"):
        await bot.send_animation(family.id, animation())
    playground.animations = "refused"
    still = await bot.send_photo(family.id, picture())
    with pytest.raises(BadRequest, match="Media_invalid"):
        await still.edit_media(InputMediaAnimation(animation()))
