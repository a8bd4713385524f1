"""Growth too slow for `make bench` to see."""

from tests.support.stores import opened_store
from tgbot.app import App
from tgbot.common.config import Config
from tgbot.common.metrics import Metrics
from tgbot.hosting.startup import reached_bot
from tgbot.playground import Playground


async def test_ptb_keeps_no_id_of_those_who_have_come_by(tmp_path):
    """We override a private method for this, so a new version of PTB may undo it."""
    async with Playground() as playground, opened_store(None, tmp_path) as store:
        config = Config(bot_token=playground.token, bot_api_url=playground.url)
        mum = playground.person("Mum")
        mum.say(mum.private, "/start")
        async with reached_bot(config) as bot, App(bot, store, config, Metrics()) as app:
            await app.process((await bot.get_updates())[0])
            await mum.wait_for(mum.private, "new")

    assert not app._application._chat_ids_to_be_updated_in_persistence
    assert not app._application._user_ids_to_be_updated_in_persistence
