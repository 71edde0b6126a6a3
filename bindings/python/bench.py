"""Prints how fast the installed package checks, scores and generates, beside the command line whose path is given."""

import subprocess
import sys
import timeit
from collections.abc import Callable
from functools import partial
from typing import cast

import skyqueen


def milliseconds(call: Callable[[], object], number: int) -> float:
    return 1000 * min(timeit.repeat(call, number=number, repeat=10)) / number


puzzle = next(skyqueen.generate(size=9, seed=1))
solution = cast(list[list[int]], puzzle.solve())
print(f"checking a right 9×9: {milliseconds(lambda: puzzle.check(solution), 1000):.3f} ms")

for name, rows in (("right", solution), ("wrong", [solution[0]] * 9)):
    board = "\n".join(" ".join(map(str, row)) for row in rows)
    reply = f"Row 1 is {rows[0]}, since its clue sees that far. So:\n<answer>\n{board}\n</answer>"
    print(f"scoring a {name} 9×9: {milliseconds(partial(puzzle.score, reply), 1000):.3f} ms")

for name, piece in (
    ("reasoning", "Then r1c2 is 3, so row 1 is [1, 3, 2].\n"),
    ("drafts", f"Or:\n{board}\n"),
    ("marks", "<answer>"),
):
    times = [milliseconds(partial(puzzle.score, piece * (length // len(piece))), 1) for length in (10**5, 10**6)]
    print(f"scoring 100 kB and 1 MB of {name}: {times[0]:.1f} ms and {times[1]:.1f} ms")


def race(size: int, grade: skyqueen.Grade, count: int) -> None:
    command = [
        sys.argv[1],
        "generate",
        "--json",
        "--seed=1",
        f"--size={size}",
        f"--difficulty={grade}",
        f"--count={count}",
    ]
    ways = (
        lambda: list(skyqueen.generate(size, difficulty=grade, count=count, seed=1)),
        lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True),
    )
    rounds = [[timeit.timeit(way, number=1) for way in ways] for _ in range(5)]
    ours, theirs = map(min, zip(*rounds, strict=True))
    print(f"generating {count} {grade} {size}×{size}: {ours:.2f} s, and {theirs:.2f} s on the command line")


race(5, "easy", 3000)
race(6, "hard", 200)
race(9, "medium", 40)
