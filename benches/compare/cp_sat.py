"""Classic Skyscrapers for OR-Tools CP-SAT: all-different lines, and running maxima for the clues."""

from ortools.sat.python import cp_model

from puzzles import SIDES, Puzzle, Work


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
    tallest, seen = line[0], []
    for cell in line[1:]:
        rises = model.new_bool_var("")
        model.add(cell > tallest).only_enforce_if(rises)
        model.add(cell < tallest).only_enforce_if(~rises)
        next_tallest = model.new_int_var(1, len(line), "")
        model.add_max_equality(next_tallest, [tallest, cell])
        tallest = next_tallest
        seen.append(rises)
    model.add(sum(seen) == clue - 1)


def build(puzzle: Puzzle) -> cp_model.CpModel:
    size, model = puzzle["size"], cp_model.CpModel()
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


def run(work: Work) -> tuple[float, list[int]]:
    """Only the time inside the solver counts, not Python's time to build the model."""
    seconds, counts = 0.0, []
    for puzzle in work.puzzles:
        solver, counter = cp_model.CpSolver(), Counter(work.limit)
        solver.parameters.num_workers = 1
        solver.parameters.enumerate_all_solutions = work.limit != 1
        solver.solve(build(puzzle), counter)
        seconds += solver.wall_time
        counts.append(counter.count)
    return seconds, counts
