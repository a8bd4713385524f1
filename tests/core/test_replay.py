import json
import subprocess
from pathlib import Path

import pytest

from core.records import replay
from tests.support.processes import COMMAND, ROOT
from tgbot.hosting.cli.replay import LONGEST_RECORD

GOLDEN = Path(__file__).with_name("golden")
GAMES = (GOLDEN / "games.jsonl").read_text(encoding="utf-8")
OUTCOMES = (GOLDEN / "outcomes.jsonl").read_text(encoding="utf-8")
GOOD = b'{"players": 2, "seed": 7}\n'


def run(file, given=b""):
    return subprocess.run([*COMMAND, "replay", file], input=given, capture_output=True, cwd=ROOT, check=False)


def printed(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    "saved",
    [
        GAMES.encode(),
        GAMES.replace("\n", "\r\n").encode("utf-8-sig"),
        GAMES.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + GAMES).encode("utf-16-be"),
        ("\n" + GAMES.replace("\n", "\r \t\r\r").rstrip()).encode(),
        b"".join(line.encode("utf-8-sig") for line in GAMES.splitlines(keepends=True)),
    ],
    ids=["plain", "BOM and CRLF", "UTF-16", "UTF-16 BE", "CR and blank lines", "joined files"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved, tmp_path):
    (tmp_path / "games.jsonl").write_bytes(saved)
    result = run(tmp_path / "games.jsonl")
    assert (result.returncode, result.stdout.decode().splitlines()) == (0, OUTCOMES.splitlines())


def test_a_bad_record_does_not_stop_the_others():
    result = run("-", GOOD + b'\n{"players": 2, "moves": ["\xff"]}\nnonsense\n' + GOOD)
    assert result.returncode == 1
    assert ["error" in line for line in printed(result)] == [False, True, True, False]
    assert [line.split(b":")[0] for line in result.stderr.splitlines()] == [b"line 3", b"line 4"]


def test_a_record_may_be_as_long_as_the_limit_and_no_longer():
    padded = [GOOD.strip().ljust(length) + b"\n" for length in (LONGEST_RECORD, LONGEST_RECORD + 1)]
    result = run("-", b"".join(padded) + b"[" * 3 * LONGEST_RECORD + b"\n" + GOOD)
    too_long = "a record may have at most 1,000,000 characters"
    assert [line.get("error") for line in printed(result)] == [None, too_long, too_long, None]


def test_a_missing_file_is_named_without_a_traceback(tmp_path):
    result = run(tmp_path / "none.jsonl")
    assert result.returncode == 2
    assert (
        result.stderr.decode().strip() == f"Cannot read {tmp_path / 'none.jsonl'}: No such file or directory."
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "one JSON object on one line"),
        ("[]", "Expected `object`"),
        ("{}", "`players`"),
        ('{"players": true}', "$.players"),
        ('{"players": 9}', "2 to 5 players"),
        ('{"players": 2, "rule": []}', "unknown field `rule`"),
        ('{"players": 2, "rules": ["fast"]}', "'fast'"),
        ('{"players": 2, "seed": 1.5}', "$.seed"),
        ('{"players": 2, "deck": [3]}', "$.deck[0]"),
        ('{"players": 2, "deck": []}', "deck must list all 67"),
        ('{"players": 2, "queens": ["moon"]}', "queens must list all 12"),
        pytest.param('{"players": 2, "moves": ' + "[" * 100_000, "$.moves[0]", id="deep"),
        pytest.param('{"notes": ' + "[" * 100_000, "unknown field", id="deep and unknown"),
        pytest.param('{"players": 2, "rules": ["' + "x" * 9000 + '"]}', "$.rules[0]", id="long name"),
    ],
)
def test_a_bad_record_names_its_cause_and_no_move(line, cause):
    outcome = replay(line)
    assert list(outcome) == ["error"]
    assert cause in outcome["error"]
    assert len(outcome["error"]) < 500


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("", "is not a move"),
        ("pass", "'pass' is not a move"),
        ("wake two", "is not a move"),
        ("king now", "is not a move"),
        ("knight alice", "'alice' is not a valid Queen"),
        ("discard 11", "'11' is not a valid Card"),
        ("discard", "at least one card"),
        ("allow", "waiting for a card"),
    ],
)
def test_a_bad_move_names_its_cause_and_its_place(move, cause):
    record = json.loads(GAMES.splitlines()[0])
    record["moves"] = [*record["moves"][:2], move]
    outcome = replay(json.dumps(record))
    assert outcome["move"] == 3
    assert cause in outcome["error"]
