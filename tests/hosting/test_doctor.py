import pytest

from tests.support.processes import eventually, free_port
from tgbot.common.config import Config
from tgbot.hosting.cli.doctor import examine
from tgbot.hosting.startup import reached_bot


@pytest.fixture
def doctor(settings, redis_server, monkeypatch, tmp_path):
    """Whether the bot is healthy, and the findings that are not "ok"."""
    monkeypatch.chdir(tmp_path)
    for name in Config.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    async def run(**changes):
        for name, value in (settings | {"REDIS_URL": redis_server.url} | changes).items():
            monkeypatch.setenv(name, value)
        lines = []
        healthy = await examine(lines.append)
        return healthy, "\n".join(line for line in lines if not line.startswith("ok"))

    return run


async def set_webhook(playground, url):
    async with reached_bot(Config(bot_token=playground.token, bot_api_url=playground.url)) as bot:
        await bot.set_webhook(url)


async def test_a_sound_set_up_has_nothing_to_mend(doctor):
    assert await doctor() == (True, "")


async def test_a_misspelt_setting_is_named_and_another_programs_is_left_alone(doctor, tmp_path):
    (tmp_path / ".env").write_text("LOG_LEVL=INFO\nCOMPOSE_PROJECT_NAME=queens\nREDIS_PASSWORD=x\n")

    assert await doctor() == (
        True,
        "warn  LOG_LEVL in .env is not a setting, and is ignored. Did you mean LOG_LEVEL?",
    )


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"PORT": "eighty"}, "PORT must be a number"),
        ({"BOT_TOKEN": ""}, "/newbot"),
        ({"BOT_TOKEN": "1:wrong"}, "Copy it again from @BotFather"),
        ({"REDIS_URL": "redis://127.0.0.1:1"}, "Check the server and REDIS_URL"),
    ],
)
async def test_each_fault_comes_with_its_remedy(doctor, change, advice):
    healthy, findings = await doctor(**change)
    assert not healthy
    assert advice in findings


async def test_one_fault_does_not_hide_the_next(command, playground, settings):
    playground.can_join_groups = False
    code, output = await command("doctor", **settings, REDIS_URL="redis://127.0.0.1:1")
    assert (code, output.count("FAIL")) == (1, 2)
    assert "/setjoingroups" in output


async def test_topics_in_private_chats_get_a_warning(doctor, playground):
    playground.private_topics = True
    healthy, findings = await doctor()
    assert healthy
    assert findings.startswith("warn  The bot's private chats have topics")


async def test_a_leftover_webhook_is_reported_without_its_path_and_left_in_place(doctor, playground):
    await set_webhook(playground, f"{playground.url}/private")
    healthy, findings = await doctor()
    assert healthy
    assert "leftover webhook" in findings
    assert "private" not in findings
    assert playground.webhook


async def test_a_webhook_that_telegram_cannot_reach_is_a_fault(doctor, playground):
    url = f"http://127.0.0.1:{free_port()}/hook"
    await set_webhook(playground, url)
    assert await doctor(WEBHOOK_URL=url) == (True, "")
    ann = playground.person("Ann")
    ann.say(ann.private, "/start")
    await eventually(lambda: "last_error_message" in playground.webhook.as_json())
    healthy, findings = await doctor(WEBHOOK_URL=url)
    assert not healthy
    assert "Connection refused" in findings
