"""Prints how fast the installed package checks and generates, beside the command line whose path is given."""

import subprocess
import sys
import timeit

import skyqueen

puzzle = next(skyqueen.generate(size=9, seed=1))
solution = puzzle.solve()
seconds = min(timeit.repeat(lambda: puzzle.check(solution), number=1000, repeat=10)) / 1000
print(f"checking a right 9×9: {seconds * 1000:.3f} ms")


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
