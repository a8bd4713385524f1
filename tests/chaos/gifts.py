"""After a game the children open their gifts, with repeated and late taps on the boxes."""

from tests.chaos.evidence import ONE_GIFT

MOST_PAGES = 6


async def open_gifts(party):
    phones, parent = party.phones, party.people[0]
    page = phones.table()
    for _ in range(MOST_PAGES):
        if not page or not (wanted := next(filter(page.button, ("box:", "gift")), None)):
            return
        await phones.press(parent, page, wanted)
        if wanted == "box:":
            await phones.press(parent, page, party.luck.choice(page.buttons).data)
        await phones.notice(lambda old=page: _newest(phones, parent) != old, 1)
        page = _newest(phones, parent)


def count_gifts(evidence, parent, games):
    """`parent` is the record of somebody who has seated one child in each of so many games."""
    kept = [child.keepsakes for child in parent.children]
    evidence.figures["gifts opened"] += sum(len(each.gifts) for each in kept)
    if sum(len(each.gifts) + each.boxes for each in kept) > games:
        evidence.fail(ONE_GIFT, f"{games} games gave the children of {parent.user} {kept}")


def _newest(phones, parent):
    return next((each for each in phones.around(parent) if each.buttons and not each.ephemeral), None)
