from tools.browser_types import texts


def test_the_scripts_types_are_those_of_the_structs():
    stale = [str(path) for path, text in texts() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run: python -m tools.browser_types"
