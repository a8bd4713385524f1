"""A damaged SQLite file as the family and the host meet it, and the daily backup that mends it."""

import os
import re
import shlex
from datetime import date, timedelta

import pytest

from tests.hosting.test_backup import contents, fill, person
from tests.hosting.visits import open_a_lobby
from tests.support.damage import cut_short, pages, spoil_page, spoil_record
from tests.support.processes import Process, eventually
from tgbot.common.config import Config
from tgbot.common.host import SetupError
from tgbot.hosting.backup import Conflicts, daily, file, load, save
from tgbot.hosting.backup.damage import find_damage
from tgbot.hosting.serve import serving
from tgbot.hosting.startup import reached_store

PEOPLE = sorted(person(user, "Маша" * 100) for user in range(1, 41))


@pytest.fixture
async def config(playground, tmp_path):
    config = Config(
        bot_token=playground.token,
        bot_api_url=playground.url,
        data_dir=tmp_path / "our games",
        time_scale=0.01,
    )
    await fill(config, *PEOPLE)
    return config


def daily_file(config, days_ago=0):
    return config.data_dir / daily.FOLDER / f"daily-{date.today() - timedelta(days_ago)}.jsonl"


async def run_until_backed_up(config):
    async with serving(config):
        await eventually(daily_file(config).exists)


async def people_in(config):
    return [entry for entry in await contents(config) if entry.key.startswith("person:")]


def commands_in(advice):
    return [shlex.split(command) for command in re.findall(r"`([^`]+)`", str(advice))]


def garble_a_name(folder):
    number, page = next(each for each in enumerate(pages(folder)) if "Маша".encode() in each[1])
    spoil_page(folder, number, page.replace("Маша".encode(), b"\xff" * 8, 1))


async def test_the_bot_keeps_the_last_seven_daily_backups_and_no_older_damaged_copy(config):
    others = [daily_file(config, days) for days in (-400, 1, 2, 3, 10, 11, 12, 13)]
    others[0].parent.mkdir()
    own, damaged = others[0].with_name("mine.jsonl"), config.data_dir / "damaged-2020-01-01-000000.sqlite3"
    for path in (*others, own, damaged):
        path.touch()
    os.utime(damaged, (0, 0))
    async with serving(config):
        await eventually(lambda: not damaged.exists())
    assert set(own.parent.iterdir()) == {daily_file(config), *others[1:7], own}
    assert set(PEOPLE) <= set(file.read(daily_file(config)))
    assert daily_file(config).stat().st_mode & 0o077 == 0


async def test_doctor_names_the_damage_and_its_command_mends_it(config, command, settings, tmp_path):
    await run_until_backed_up(config)
    spoil_record(config.data_dir, "person:20")
    settings["DATA_DIR"] = config.data_dir
    code, output = await command("doctor", **settings)
    assert code == 1
    assert re.search(r"FAIL .* is damaged .*person:20", output), output
    with Process(*commands_in(output)[-1], cwd=tmp_path, **settings) as restore:
        assert await restore.exit_code() == 0, restore.output
    assert find_damage(config.data_dir) is None
    assert await people_in(config) == PEOPLE


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (cut_short, "cut short"),
        (lambda folder: spoil_page(folder, 0), "not a database"),
        (garble_a_name, "garbled"),
        (lambda folder: spoil_page(folder, 0, pages(folder)[0].replace(b"INDEX", b"\xffNDEX")), "schema"),
    ],
    ids=["cut short", "first page", "inside a record", "the list of tables"],
)
async def test_other_damage_is_named_and_mended_too(config, spoil, named):
    await run_until_backed_up(config)
    spoil(config.data_dir)
    report = find_damage(config.data_dir).report
    assert named in str(report)
    assert commands_in(report)[0][1:] == ["restore", "--missing", str(daily_file(config))]
    await load(config, daily_file(config), Conflicts.KEEP)
    assert find_damage(config.data_dir) is None
    assert await people_in(config) == PEOPLE


async def test_a_file_that_cannot_be_opened_sends_the_host_to_doctor(config):
    cut_short(config.data_dir)
    with pytest.raises(SetupError, match=r"is damaged .*doctor"):
        async with reached_store(config):
            pass


async def test_play_goes_on_and_doctor_remembers_what_was_lost(config, playground, caplog):
    await run_until_backed_up(config)
    daily_file(config).rename(daily_file(config, 1))
    spoil_record(config.data_dir, "person:40")  # On the last page, where every new record goes.
    async with serving(config):
        await open_a_lobby(playground)
        await eventually(daily_file(config).exists)
        assert "is rebuilt without" in caplog.text
        report = find_damage(config.data_dir).report
        assert "person:40" in str(report)
        assert commands_in(report)[0][-1] == str(daily_file(config, 1))
        await load(config, daily_file(config, 1), Conflicts.KEEP)
    assert find_damage(config.data_dir) is None
    assert set(PEOPLE) < set(await people_in(config))


@pytest.mark.parametrize("spoil", [cut_short, garble_a_name])
async def test_with_no_daily_backup_what_can_be_read_is_kept(config, spoil, tmp_path):
    spoil(config.data_dir)
    first, then = commands_in(find_damage(config.data_dir).report)
    assert (first[1], then[1:]) == ("backup", ["restore", "--overwrite", first[2]])
    await save(config, tmp_path / first[2], overwrite=False)
    await load(config, tmp_path / first[2], Conflicts.OVERWRITE)
    assert find_damage(config.data_dir) is None
    assert len(PEOPLE) / 2 < len(await people_in(config)) < len(PEOPLE)


async def test_backup_saves_what_it_can_names_the_rest_and_spares_the_earlier_one(config, command, tmp_path):
    await save(config, tmp_path / "queens.jsonl", overwrite=False)
    spoil_record(config.data_dir, "person:20")
    code, output = await command("backup", "queens.jsonl", "--overwrite", DATA_DIR=config.data_dir)
    saved, lost = list(file.read(tmp_path / "queens-partial-1.jsonl")), re.findall(r"person:\d+", output)
    assert (code, "person:20" in lost, len(lost) < 6) == (1, True, True)
    assert sorted(saved) == [entry for entry in PEOPLE if entry.key not in lost]
    assert sorted(file.read(tmp_path / "queens.jsonl")) == PEOPLE
