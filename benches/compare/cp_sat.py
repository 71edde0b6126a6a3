"""Models for OR-Tools CP-SAT."""

from collections import defaultdict
from itertools import product
from subprocess import TimeoutExpired

from ortools.sat.python import cp_model

from puzzles import SIDES, Puzzle, Work
from solvers import MOST_SECONDS


class Counter(cp_model.CpSolverSolutionCallback):
    def __init__(self, limit: int | None) -> None:
        super().__init__()
        self.limit = limit
        self.count = 0

    def on_solution_callback(self) -> None:
        self.count += 1
        if self.count == self.limit:
            self.stop_search()


def add_clue(model: cp_model.CpModel, line: list[cp_model.IntVar], clue: int) -> None:
    tallest = line[0]
    seen = []
    for cell in line[1:]:
        rises = model.new_bool_var("")
        model.add(cell > tallest).only_enforce_if(rises)
        model.add(cell < tallest).only_enforce_if(~rises)
        next_tallest = model.new_int_var(1, len(line), "")
        model.add_max_equality(next_tallest, [tallest, cell])
        tallest = next_tallest
        seen.append(rises)
    model.add(sum(seen) == clue - 1)


def skyscrapers(puzzle: Puzzle) -> cp_model.CpModel:
    """All-different lines, and running maxima for the clues."""
    size = puzzle["size"]
    model = cp_model.CpModel()
    givens = puzzle.get("givens", [[0] * size] * size)
    rows = [[model.new_int_var(given or 1, given or size, "") for given in row] for row in givens]
    columns = [list(column) for column in zip(*rows, strict=True)]
    for line in rows + columns:
        model.add_all_different(line)
    sights = (columns, [column[::-1] for column in columns], rows, [row[::-1] for row in rows])
    for side, lines in zip(SIDES, sights, strict=True):
        for clue, line in zip(puzzle.get(side, []), lines, strict=False):
            if clue:
                add_clue(model, line, clue)
    return model


def queens(puzzle: Puzzle) -> cp_model.CpModel:
    """A Boolean for each free cell."""
    size = puzzle["size"]
    model = cp_model.CpModel()
    blocked = {tuple(cell) for cell in puzzle.get("blocked", [])}
    straight: list[list[cp_model.IntVar]] = [[] for _ in range(2 * size)]
    diagonals: dict[tuple[str, int], list[cp_model.IntVar]] = defaultdict(list)
    for row, column in product(range(size), repeat=2):
        if (row, column) not in blocked:
            cell = model.new_bool_var("")
            lines = (
                straight[row],
                straight[size + column],
                diagonals["/", row + column],
                diagonals["\\", row - column],
            )
            for line in lines:
                line.append(cell)
    for line in straight:
        model.add_exactly_one(line)
    for line in diagonals.values():
        model.add_at_most_one(line)
    return model


def run(work: Work) -> tuple[float, list[int]]:
    """Only the time inside the solver counts, not Python's time to build the model."""
    seconds = 0.0
    counts = []
    for puzzle in work.puzzles:
        solver = cp_model.CpSolver()
        counter = Counter(work.limit)
        solver.parameters.num_workers = 1
        solver.parameters.enumerate_all_solutions = work.limit != 1
        solver.parameters.max_time_in_seconds = MOST_SECONDS - seconds
        solver.solve(queens(puzzle) if puzzle["kind"] == "queens" else skyscrapers(puzzle), counter)
        seconds += solver.wall_time
        if seconds >= MOST_SECONDS:
            raise TimeoutExpired("cp-sat", MOST_SECONDS)
        counts.append(counter.count)
    return seconds, counts
