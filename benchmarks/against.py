"""Start-up and the engine's rate, beside another checkout: `python -m benchmarks.against PATH`.

Each measurement is a fresh process. The two checkouts take turns, and the best of each counts,
so that a busy machine slows neither.
"""

import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter

from addends import game_names

TRIES = 9
STARTS = {
    "`import addends`": ["-c", "import addends"],
    "`addends sums 14`": ["-m", "addends", "sums", "14"],
    "Dealing a first game": ["-c", "import addends; addends.new_game('kardkuro', ['A', 'B'])"],
}
RANDOM_PLAY = """
import sys, time, random, addends
pick, moves = random.Random(0).choice, 0
addends.game_names()
started = time.process_time()
while moves < 40_000:
    match = addends.new_game(sys.argv[1], ["A", "B"], seed=moves)
    while waiting := match.waiting:
        match.play(waiting[0], pick(match.legal_moves(waiting[0])))
        moves += 1
print(moves / (time.process_time() - started))
"""


def run(checkout: Path, arguments: list[str]) -> str:
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, env=environment, cwd=checkout, text=True)


def milliseconds(checkout: Path, arguments: list[str]) -> float:
    started = perf_counter()
    run(checkout, arguments)
    return 1000 * (perf_counter() - started)


def main() -> None:
    checkouts = (Path(sys.argv[1]).resolve(), Path(__file__).parents[1])
    print("| | There | Here | Here ÷ there |\n|---|--:|--:|--:|")
    for name, arguments in STARTS.items():
        tries = [[milliseconds(each, arguments) for each in checkouts] for _ in range(TRIES)]
        there, here = map(min, zip(*tries, strict=True))
        print(f"| {name}, ms | {there:.0f} | {here:.0f} | {here / there:.2f} |")
    for game in game_names():
        arguments = ["-c", RANDOM_PLAY, game]
        tries = [[float(run(each, arguments)) for each in checkouts] for _ in range(TRIES)]
        there, here = map(max, zip(*tries, strict=True))
        print(f"| `{game}`, moves a second | {there:,.0f} | {here:,.0f} | {here / there:.2f} |")


if __name__ == "__main__":
    main()
