"""start.py says what really stopped an install. These are pip's words."""

import sysconfig

import pytest

from tools.environment import cause_in

NOT_FOUND = "ERROR: No matching distribution found for hatchling>=1.27"
RETRY = "WARNING: Retrying (Retry(total=0)) after connection broken by"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (f"{RETRY} 'NewConnectionError(...)'\n{NOT_FOUND}", "internet connection"),
        (NOT_FOUND, "no filter"),
        (f"{RETRY} 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED])'\n{NOT_FOUND}", "certificate"),
        (f"{RETRY} 'ProxyError('Cannot connect to proxy.')'\n{NOT_FOUND}", "HTTPS_PROXY"),
        ("ERROR: No matching distribution found for typst>=0.15.2", "No build of typst was"),
        ("    The user requested (constraint) typst==0.15.2", sysconfig.get_platform()),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("ERROR: Something new", "lines above"),
    ],
)
def test_the_cause_of_a_failed_install_is_named(said, cause):
    assert cause in cause_in(said)
