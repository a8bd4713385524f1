"""What a bad disk does to a SQLite file."""

from tgbot.storage.store.sqlite_schema import FILE_NAME

PAGE = 4096


def pages(folder):
    content = (folder / FILE_NAME).read_bytes()
    return [content[start : start + PAGE] for start in range(0, len(content), PAGE)]


def spoil_page(folder, number, filling=b"\xa5" * PAGE):
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek(number * PAGE)
        file.write(filling)


def cut_short(folder):
    with (folder / FILE_NAME).open("r+b") as file:
        file.truncate(file.seek(0, 2) - 2 * PAGE - 100)
