"""Seeded ways to spoil good input. Near misses reach further into a parser than noise does."""

import json
import os
from copy import deepcopy
from random import Random

EFFORT = int(os.environ.get("ADDENDS_FUZZ", "1"))
"""Multiplies the number of cases."""

WORDS = [
    *("", " ", "\t\n", "\0", "-1", "0", "1", "007", "10", "+5", "1e3", "9" * 30, "9" * 5000),
    *("٣", "²", "５", "ß", "İ", "ſ", "\u202e", "\ud800", "🎲", "e\u0301" * 300),
    *("W", "KH", "a1", "row-9", "diag-", "give2", "time", "<b>", "{0}", "%s", "'", "\\"),
]
NUMBERS = [-(2**63) - 1, -2, -1, 0, 1, 2, 3, 7, 10, 13, 100, 2**31, 2**53, 2**63, 2**64, 10**400]
OTHERS = [None, True, False, 0.5, -0.0, 1e308, float("nan"), [], {}, [[]], [None], {"": {}}]


def cases(count):
    """A source of chance for each case, so that a failing one can be run alone."""
    return map(Random, range(count * EFFORT))


def mangled_text(text, random, vocabulary=()):
    words = text.split(" ")
    for _ in range(random.randint(1, 2)):
        at = random.randrange(len(words) + 1)
        word = random.choice(random.choice([WORDS, vocabulary or WORDS, words or WORDS]))
        words[at : at + random.randint(0, 1)] = [word] * random.choice([0, 1, 1, 1, 2, 12])
    return " ".join(words)


def mangled(document, random):
    """A copy of some JSON data with a value or two changed, dropped or repeated."""
    document = deepcopy(document)
    for _ in range(random.choice([1, 1, 2])):
        holder, key = _any_place(document, random)
        roll = random.random()
        if roll < 0.1 and len(holder) > 1:
            del holder[key]
        elif roll < 0.2 and isinstance(holder, list):
            holder[key:key] = deepcopy([holder[key]] * random.choice([1, 50]))
        elif roll < 0.25 and isinstance(holder, dict):
            holder[random.choice(WORDS)] = deepcopy(holder[key])
        else:
            holder[key] = _in_place_of(holder[key], random)
    return document


def mangled_json(document, random):
    """The same as bytes, which now and then are no longer JSON."""
    data = json.dumps(mangled(document, random)).encode()
    if random.random() < 0.85:
        return data
    at = random.randrange(len(data))
    deep = b'{"x":' + b"[" * 1500 + b"]" * 1500 + b"," + data[1:]
    return random.choice([data[:at], data[:at] + random.randbytes(2) + data[at:], deep])


def _any_place(holder, random):
    key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    inner = holder[key]
    if inner and isinstance(inner, dict | list) and random.random() < 0.85:
        return _any_place(inner, random)
    return holder, key


def _in_place_of(value, random):
    if random.random() < 0.75:
        if isinstance(value, bool):
            return not value
        if isinstance(value, int):
            return random.choice([*NUMBERS, value - 1, value + 1])
        if isinstance(value, str):
            return mangled_text(value, random)
    return deepcopy(random.choice(random.choice([WORDS, NUMBERS, OTHERS])))
