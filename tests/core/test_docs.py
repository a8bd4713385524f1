"""The examples in docs/records.md, run as they are written."""

import doctest
import json
import re

from core.records import replay
from tests.support.processes import ROOT

PAGE = (ROOT / "docs" / "records.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, flags=re.DOTALL)


def test_the_python_example_runs():
    example = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), {}, "records.md", None, 0)
    result = doctest.DocTestRunner().run(example)
    assert result.attempted > 0
    assert result.failed == 0


def test_the_example_records_print_what_the_page_says():
    records, outcomes = (block.splitlines() for block in blocks("json"))
    assert list(map(replay, records)) == list(map(json.loads, outcomes))
