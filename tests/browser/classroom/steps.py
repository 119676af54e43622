from contextlib import suppress

from playwright.sync_api import Error


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def refreshed(page):
    """Has the page ask the server now, as on waking, and not up to two seconds later."""
    with suppress(Error):  # It has asked already, and is on its way to another page.
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    return page


def as_person(page, person, host):
    cookies = person.cookies.items()
    page.context.add_cookies(
        [{"name": n, "value": v, "domain": host, "path": "/"} for n, v in cookies]
    )
    return page
