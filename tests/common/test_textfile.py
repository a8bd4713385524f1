import io

import pytest

from tgbot.common.textfile import Line, read_lines


def read(data):
    return list(read_lines(io.BufferedReader(io.BytesIO(data)), longest=10))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_lines_are_the_same_however_they_were_saved(encoding, end):
    text = end.join(["a=Маша", " ", "\ufeffb\ufffd ", "x" * 35, "c\x1a"])
    assert read(text.encode(encoding)) == [
        Line(1, "a=Маша"),
        Line(3, "b\ufffd"),
        Line(4, "", too_long=True),
        Line(5, "c"),
    ]


@pytest.mark.parametrize("data", [b"a\n\xcc\xe0\nb", "a\n\ud800x\nb".encode("utf-16", "surrogatepass")])
def test_bytes_that_are_not_text_spoil_only_their_own_line(data):
    assert [line.not_unicode for line in read(data)] == [False, True, False]
