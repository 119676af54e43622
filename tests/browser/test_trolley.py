"""No test may find anything that an earlier one left on its tablet."""

_TRACES = "[localStorage.length, history.length, 'left' in window, Date.now() < 1e12]"


def test_a_tablet_is_wiped_and_one_that_cannot_be_is_not_lent_again(trolley, new_device):
    used = new_device()
    used.add_init_script("window.left = true")
    for path in ("/api/check", "/healthz"):
        used.goto(path)
    used.evaluate("localStorage.left = true")
    used.route("**/api/check", lambda route: route.abort())
    assert used.context.cookies()
    trolley.collect()

    for is_the_same in (True, False):
        page = new_device()
        assert (page is used, page.context.cookies()) == (is_the_same, [])
        page.goto("/api/check")
        assert page.evaluate(_TRACES) == [0, 2, False, False]
        page.clock.set_fixed_time(1)
        trolley.collect()
