"""Bytes to text. A file from before Unicode does not name its alphabet, so its names must."""

import codecs
import re
import unicodedata
from itertools import pairwise
from typing import Final

from addends.classroom.rosters.preview import Interview, RosterError

_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN: Final = "áàâãäåæçéèêëíîïñóôõöøúüßÿ’‘"
_OLD_ENCODINGS: Final[dict[str, tuple[str, str | tuple[int, int]]]] = {
    # Likeliest first. General detectors need paragraphs; a list may have two accents in all.
    "cp1252": ("Western European", _WESTERN),
    "mac_roman": ("Western European, Mac", _WESTERN),
    "cp850": ("Western European, DOS", _WESTERN),
    "cp1250": ("Central European", "áăąâäčćďéěęíîĺľłńňóöőřśšşťţúůüűýźżžđ"),
    "cp1254": ("Turkish", "çğıİöşü"),
    "cp1257": ("Baltic", "āąäčēėęģīįķļņõöšūųüž"),
    "cp949": ("Korean", (0xB0, 0xC8)),
    "cp1251": ("Cyrillic", "аеиноврлмктсдяйьупчгшбію"),
    "cp1253": ("Greek", "αάεέηήιίοόυύωνςστρκλμπδγ"),
    "cp1255": ("Hebrew", "אבגדהוזחטיכלםמןנסעפצקרשת"),
    "cp1256": ("Arabic", "اأبتةجحخدرزسشصطعفقكلمنهوىي"),
    "gb18030": ("Chinese, simplified", (0xB0, 0xD7)),
    "cp950": ("Chinese, traditional", (0xA4, 0xC6)),
    "cp932": ("Japanese", (0x82, 0x98)),
    "koi8_r": ("Cyrillic, KOI8", "аеиноврлмктсдяйьупчгшб"),
    "cp874": ("Thai", "กงจชณดตทธนพภมยรลวศสอะัาิีุเ์"),
}
"""Each with its usual letters, or the range of first bytes that its usual characters have."""
_SAMPLE_LENGTH: Final = 20_000
_SAMPLE_WORDS: Final = 200
_MOST_CHOICES: Final = 6
_WORD: Final = re.compile(r"[^\x00-\x40\[-`{-\x7f\xa0\u3000]+")


def decode(data: bytes, interview: Interview) -> str:
    encoding = _unicode_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or data.startswith(codecs.BOM_UTF8):
            raise RosterError(
                f"the file is damaged at byte {error.start}; save it again as CSV UTF-8"
            ) from None
    return _old(data, interview)


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 shows in the zero halves of its commas and line ends.
    start = data[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if len(data) % 2 or abs(even - odd) < max(2, len(start) // 40):
        return "utf-8"
    return "utf-16-le" if odd > even else "utf-16-be"


def _old(data: bytes, interview: Interview) -> str:
    readings: dict[str, str] = {}
    for encoding in _OLD_ENCODINGS:
        try:
            text = _decode_lines(data, encoding)
        except UnicodeDecodeError:
            continue
        if text not in readings.values():
            readings[encoding] = text
    words = {encoding: _foreign_words(text) for encoding, text in readings.items()}
    ranked = sorted(readings, key=lambda encoding: _oddness(words[encoding], encoding))
    choices = {
        encoding: f"{', '.join(words[encoding][:3])[:60]} ({_OLD_ENCODINGS[encoding][0]})"
        for encoding in ranked[:_MOST_CHOICES]
    }
    return readings[interview.ask("encoding", "Which spelling is right?", choices)]


def _decode_lines(data: bytes, encoding: str) -> str:
    if encoding != "cp1252":
        return data.decode(encoding)
    # Rows added in another program leave a file that is part UTF-8.
    lines = []
    for line in data.splitlines(keepends=True):
        try:
            lines.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            lines.append(line.decode(encoding))
    return "".join(lines)


def _foreign_words(text: str) -> list[str]:
    first = re.search("[^\x00-\x7f]", text)
    start = max(0, first.start() - 40) if first else 0
    words = dict.fromkeys(
        word for word in _WORD.findall(text[start : start + _SAMPLE_LENGTH]) if not word.isascii()
    )
    return [word[:40] for word in list(words)[:_SAMPLE_WORDS]]


def _oddness(words: list[str], encoding: str) -> float:
    """How unlike names these words are, for each character outside ASCII."""
    oddness = 0.0
    for word in words:
        foreign = [letter for letter in word if not letter.isascii()]
        latin = [letter for letter in foreign if unicodedata.name(letter, "").startswith("LATIN")]
        unusual = [letter for letter in foreign if not _is_usual(letter, encoding)]
        oddness += sum(1 if letter.isalpha() else 3 for letter in unusual)
        mixes_scripts = len(foreign) < len(word) and any(
            letter.isalpha() and letter not in latin for letter in foreign
        )
        all_accents = len(latin) > max(2, 0.6 * len(word))
        odd_case = word[0].islower() or any(
            before.islower() and after.isupper() and not (before + after).isascii()
            for before, after in pairwise(word)
        )
        lost_capital = word[0] in "’‘"
        oddness += len(foreign) * (
            2 * mixes_scripts + 2 * all_accents + (odd_case or lost_capital) / 2
        )
    return oddness / max(1, sum(not letter.isascii() for word in words for letter in word))


def _is_usual(letter: str, encoding: str) -> bool:
    usual = _OLD_ENCODINGS[encoding][1]
    if isinstance(usual, str):
        return letter in usual or letter.lower() in usual
    first, *rest = letter.encode(encoding, "replace")
    return bool(rest) and usual[0] <= first <= usual[1]
