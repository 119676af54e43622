"""Checks that a class list's time is in step with its rows, and that vast ones are refused.

Run from the repository's root as `python -m benchmarks.class_lists`. It needs Linux or macOS.
"""

import io
import resource
import sys
import time
import zipfile
from random import Random

from openpyxl import Workbook

from addends.classroom.rosters import MAX_BYTES, RosterError, read_roster
from addends.classroom.rosters.importing import compare
from addends.store.school.pupils import Pupil

USUAL = 30
MOST_RATIO = 12
"""For ten times the rows."""


def class_list(count: int) -> bytes:
    random = Random(0)
    words = ("".join(random.choices("aeilmnorsté", k=7)).title() for _ in range(2 * count))
    rows = (f"{next(words)},{next(words)},{1000 + n},C{n // USUAL},pupil" for n in range(count))
    return "\n".join(["First name,Last name,ID,Class,Role", *rows]).encode()


def seconds_to_import_again(count: int) -> float:
    data = class_list(count)
    everyone = read_roster(data, {"class": ""}).pupils
    members = [
        Pupil(each.given, each.family, 1, n, 1, each.ids, 0, "none", False, (), "", 0, 0, 0, None)
        for n, each in enumerate(everyone)
    ]
    times = []
    for _ in range(7):
        start = time.process_time()
        compare(read_roster(data, {"class": ""}), {}, members)
        times.append(time.process_time() - start)
    return min(times)


def workbook_with(old: bytes, new: bytes) -> bytes:
    book, saved, changed = Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["Ana", "Ben"])
    book.save(saved)
    with zipfile.ZipFile(saved) as parts, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as to:
        for name in parts.namelist():
            to.writestr(name, parts.read(name).replace(old, new))
    return changed.getvalue()


def main() -> int:
    vast = {
        "A cell in the far corner": workbook_with(b'r="B1"', b'r="XFD1048576"'),
        "A sheet of 90 million cells": workbook_with(b'r="B1"', b'r="CL1000000"'),
        "A zip that swells to 24 MB": workbook_with(b"<sheetData>", b"<sheetData>" + b" " * 30**5),
        "2 MB of rows": b"Al Roy\n" * (MAX_BYTES // 7),
        "Over 2 MB": b"a" * (MAX_BYTES + 1),
    }
    print("| List | Refused after |\n|---|--:|")
    for name, data in vast.items():
        start = time.perf_counter()
        try:
            read_roster(data)
        except RosterError:
            print(f"| {name} | {time.perf_counter() - start:.2f} s |")
        else:
            return 1
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(
        f"\nA workbook's process took {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB."
    )
    print("\n| Rows | Read and compared in | Against a tenth as many |\n|--:|--:|--:|")
    times = {count: seconds_to_import_again(count) for count in (USUAL, 10 * USUAL, 100 * USUAL)}
    ratios = {count: times[count] / times[count // 10] for count in list(times)[1:]}
    for count, seconds in times.items():
        ratio = f"{ratios[count]:.1f}" if count in ratios else ""
        print(f"| {count:,} | {1000 * seconds:.0f} ms | {ratio} |")
    return max(ratios.values()) > MOST_RATIO


if __name__ == "__main__":
    sys.exit(main())
