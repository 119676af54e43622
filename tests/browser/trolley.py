"""Tablets that are lent to one test after another, and wiped in between.

A new browser context starts a process, and fetches and compiles every script. That is half the
work of a usual test.
"""

from urllib.parse import urlsplit

from addends.web.assets import PREFIX

PATIENCE_MS = 20_000
_MOST_SPARE = 6
_LOAD = f"window.load = (path) => import('{PREFIX}' + path)"
"""Gives a test the page's own copy of a module."""
_LASTING = (
    *("add_locator_handler", "close", "emulate_", "expose_", "grant_", "on", "route_"),
    *("set_default_", "set_extra_", "set_geolocation", "set_offline"),
)
"""How the names begin of the methods whose effect no wiping would undo."""


class Tablet:
    def __init__(self, browser, options):
        self.options, self.errors, self.is_altered = options, [], False
        self._undoings, self._origins = [], set()
        self.context = context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_LOAD)
        context.on("console", self._note_console)
        context.on("weberror", lambda it: self.errors.append(it.error.stack or str(it.error)))
        self.page = page = context.new_page()
        page.on("framenavigated", self._note_origin)
        self._devtools = context.new_cdp_session(page)
        for part in (context, page):
            _after(part, "add_init_script", lambda script: self._undoings.append(script.close))
            _after(part, "route", lambda _, part=part: self._undoings.append(part.unroute_all))
            _after(part, _LASTING, self._note_altered)
        _after(context, "new_cdp_session", lambda session: self._undoings.append(session.detach))
        _after(context.clock, ("install", "set_", "pause_", "run_", "fast_"), self._note_altered)

    def wipe(self):
        self.page.goto("about:blank")
        self.page.mouse.move(-1, -1)
        self._devtools.send("Page.resetNavigationHistory")
        while self._origins:
            stored = {"origin": self._origins.pop(), "storageTypes": "local_storage"}
            self._devtools.send("Storage.clearDataForOrigin", stored)
        while self._undoings:
            self._undoings.pop()()
        self.context.clear_cookies()
        self.errors.clear()

    def _note_console(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location.get('url')})")

    def _note_origin(self, frame):
        if (url := urlsplit(frame.url)).scheme == "http":
            self._origins.add(f"http://{url.netloc}")

    def _note_altered(self, _):
        self.is_altered = True


def _after(thing, beginnings, note):
    """Pass `note` the result of every call of these methods."""

    def noting(method):
        def call(*arguments, **keywords):
            result = method(*arguments, **keywords)
            note(result)
            return result

        return call

    for name in dir(thing):
        if name.startswith(beginnings):
            setattr(thing, name, noting(getattr(thing, name)))


class Trolley:
    def __init__(self, browser):
        self._browser, self._spare, self._lent = browser, [], []

    def lend(self, *, viewport, cold=False, **options):
        """A page. Only a `cold` one is sure to have nothing in its cache."""
        alike = [tablet for tablet in self._spare if tablet.options == options and not cold]
        if alike:
            self._spare.remove(tablet := alike[-1])
        else:
            tablet = Tablet(self._browser, options)
        self._lent.append(tablet)
        if tablet.page.viewport_size != viewport:
            tablet.page.set_viewport_size(viewport)
        return tablet.page

    def collect(self):
        """Take back all that were lent, and give the errors that their pages had."""
        returned, self._lent = self._lent, []
        errors = [error for tablet in returned for error in tablet.errors]
        for tablet in reversed(returned):
            if tablet.is_altered or tablet.context.pages != [tablet.page]:
                tablet.context.close()
            else:
                tablet.wipe()
                self._spare.append(tablet)
        while len(self._spare) > _MOST_SPARE:
            self._spare.pop(0).context.close()
        return errors
