import pytest

from addends.paper import typesetter, unprintable_names


@pytest.fixture
def no_system_fonts(monkeypatch):
    """Leaves Lexend alone, as on a bare server."""
    fonts = typesetter.load_fonts(system=False)
    monkeypatch.setattr(typesetter, "fonts", lambda: fonts)


@pytest.mark.usefixtures("no_system_fonts")
def test_only_names_that_no_font_covers_are_reported():
    names = ["Zoë", "李明", "Nguyễn Thị Ánh", "Łukasz", "O’Neil", "Ana प्रिया", "#x", "李明"]
    assert unprintable_names(names) == ["李明", "Ana प्रिया"]


def test_a_character_that_unicode_has_not_assigned_has_no_font_anywhere():
    assert unprintable_names(["Ann \U000e0fff\u0378", "José"]) == ["Ann \U000e0fff\u0378"]
