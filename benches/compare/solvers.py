"""How each solver is run. A runner returns the seconds taken and the number of solutions found for each puzzle."""

import json
import re
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from puzzles import SIDES, Puzzle, Work

Runner = Callable[[Work], tuple[float, list[int]]]

# A process that takes longer is stopped, and its solver is left out of that set.
MOST_SECONDS = 600


def timed(command: list[str], text: str = "") -> tuple[float, str]:
    """The whole process is timed, start-up and input included."""
    start = time.perf_counter()
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False, timeout=MOST_SECONDS)
    return time.perf_counter() - start, done.stdout


def on_the_processor(command: list[str], text: str) -> tuple[float, str]:
    """As `timed`, in the processor's time, for runs that are too long to repeat."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = timed(command, text)[1]
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def number_after(label: str, output: str) -> int:
    found = re.search(rf"{label} (\d+)", output)
    if not found:
        raise SystemExit(f"no `{label}` in a solver's output: {output[:200]!r}")
    return int(found[1])


def skyqueen(binary: str, engine: str) -> Runner:
    def run(work: Work) -> tuple[float, list[int]]:
        job = ["count"] if work.limit is None else ["solve", "--limit", str(work.limit)]
        seconds, output = timed([binary, *job, "--engine", engine, "--jobs", "1", "--json"], work.as_json_lines())
        return seconds, [json.loads(line)["count"] for line in output.splitlines()]

    return run


def dimacs_solver(binary: str, command: list[str]) -> Runner:
    """Another SAT solver on our formulas. Encoding is not timed."""

    def run(work: Work) -> tuple[float, list[int]]:
        runs = [timed(command, timed([binary, "encode"], json.dumps(puzzle))[1]) for puzzle in work.puzzles]
        return sum(seconds for seconds, _ in runs), [output.count("s SATISFIABLE") for _, output in runs]

    return run


def wang_arguments(puzzle: Puzzle) -> tuple[str, ...]:
    lists = [[clue for side in SIDES for clue in puzzle[side]]]
    if "givens" in puzzle:
        lists.append([cell for row in puzzle["givens"] for cell in row])
    return tuple(" ".join(map(str, numbers)) for numbers in lists)


def wang(binary: str) -> Runner:
    """Its batch mode prints no answers, so they are checked in a separate run that is not timed."""

    @cache
    def count(limit: str, arguments: tuple[str, ...]) -> int:
        return number_after("Solutions found:", timed([binary, "-s", limit, *arguments])[1])

    def run(work: Work) -> tuple[float, list[int]]:
        limit = str(work.limit or 0)
        puzzles = [wang_arguments(puzzle) for puzzle in work.puzzles]
        batch = "".join(" ".join(f'"{argument}"' for argument in puzzle) + "\n" for puzzle in puzzles)
        return timed([binary, "--stdin", "-s", limit], batch)[0], [count(limit, puzzle) for puzzle in puzzles]

    return run


def iss(checkout: str) -> Runner:
    """Only its best pass over the set is timed, inside one process, so it pays for neither start-up nor warming up."""

    def run(work: Work) -> tuple[float, list[int]]:
        command = ["node", str(Path(__file__).with_name("iss.mjs")), checkout, str(work.limit or 0)]
        output = timed(command, work.as_json_lines())[1]
        if not output:
            raise SystemExit(f"no result from Interactive-Sudoku-Solver in {checkout}")
        result = json.loads(output)
        return result["seconds"], result["counts"]

    return run


def qsolve(binary: str) -> Runner:
    """It times itself over many passes, reading included. It solves by logic, so a full board is the only solution."""
    passes = 10
    units = {"s": 1, "ms": 1e-3, "µs": 1e-6}

    def one(puzzle: Puzzle, file: Path) -> tuple[float, int]:
        file.write_text("\n".join("".join("krgybmcwKRGYBMCW"[cell] for cell in row) for row in puzzle["regions"]))
        output = timed([binary, "profile", str(file), "--iterations", str(passes)])[1]
        took = re.search(r"completed in ([\d.]+)(\S+)", output)
        if not took:
            raise SystemExit(f"no time in qsolve's output: {output[:200]!r}")
        is_full = timed([binary, "solve", str(file)])[1].count("♛") == puzzle["size"]
        return float(took[1]) * units[took[2]] / passes, int(is_full)

    def run(work: Work) -> tuple[float, list[int]]:
        with tempfile.TemporaryDirectory() as folder:
            runs = [one(puzzle, Path(folder) / "board.txt") for puzzle in work.puzzles]
        return sum(seconds for seconds, _ in runs), [count for _, count in runs]

    return run


def kluev(binary: str) -> Runner:
    """Its board size is fixed when it is built, and its argument is the number of threads."""

    def run(_work: Work) -> tuple[float, list[int]]:
        seconds, output = timed([binary, "1"])
        return seconds, [number_after("Result:", output)]

    return run
