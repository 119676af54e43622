"""An independent count of a puzzle's solutions, by OR-Tools CP-SAT on one core."""

from collections import defaultdict
from itertools import combinations

from ortools.sat.python import cp_model

_USABLE = defaultdict(set)
for length in range(1, 10):
    for way in combinations(range(1, 10), length):
        _USABLE[sum(way), length].update(way)


class _Counter(cp_model.CpSolverSolutionCallback):
    found = 0

    def on_solution_callback(self):
        self.found += 1
        if self.found == 2:
            self.stop_search()


def count_solutions(puzzle, seconds=60.0):
    """0, 1 or 2 for several. None if `seconds` were not enough."""
    allowed = [set(range(1, 10)) for _ in puzzle.cells]
    # Any Kakuro model would start each cell from the digits of its runs' combinations.
    for run in puzzle.runs:
        if run.total:
            for cell in run.cells:
                allowed[cell] &= _USABLE[run.total, len(run.cells)]
    if not all(allowed):
        return 0
    model = cp_model.CpModel()
    cells = [
        model.new_int_var_from_domain(cp_model.Domain.from_values(sorted(digits)), "")
        for digits in allowed
    ]
    for run in puzzle.runs:
        members = [cells[cell] for cell in run.cells]
        model.add_all_different(members)
        if run.total:
            model.add(sum(members) == run.total)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.max_time_in_seconds = seconds
    counter = _Counter()
    status = solver.solve(model, counter)
    finished = status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return counter.found if finished or counter.found == 2 else None


def is_solution(puzzle, digits):
    runs = [([digits[cell] for cell in run.cells], run.total) for run in puzzle.runs]
    return set(digits) <= set(range(1, 10)) and all(
        len(set(run)) == len(run) and total in (0, sum(run)) for run, total in runs
    )
