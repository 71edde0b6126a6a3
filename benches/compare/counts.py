"""Times counts that a small change could make far slower: shards, limits, restricted queens and loose 7x7 grids."""

import argparse
import json
import random
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from puzzles import FIXTURES, SIDES, Puzzle
from solvers import on_the_processor


class Case(NamedTuple):
    name: str
    puzzle: Puzzle
    options: tuple[str, ...] = ()


def fixture(name: str) -> list[Puzzle]:
    return [json.loads(line) for line in (FIXTURES / f"{name}.jsonl").read_text().splitlines()]


def random_square(size: int, dice: random.Random) -> list[list[int]]:
    """Swaps two rows along a cycle, again and again."""
    rows = [[(row + column) % size + 1 for column in range(size)] for row in range(size)]
    for _ in range(50 * size):
        one, other = dice.sample(rows, 2)
        column = dice.randrange(size)
        cycle = [column]
        while (column := one.index(other[column])) != cycle[0]:
            cycle.append(column)
        for column in cycle:
            one[column], other[column] = other[column], one[column]
        # The rows of a cyclic square of prime size are each a single cycle, until rows and heights change places.
        rows = [
            [[row[column] for row in rows].index(height + 1) + 1 for column in range(size)] for height in range(size)
        ]
        rows = [list(column) for column in zip(*rows, strict=True)]
    return rows


def with_clues(size: int, clues: int, seed: int) -> Puzzle:
    dice = random.Random(seed)
    rows = random_square(size, dice)
    columns = [list(column) for column in zip(*rows, strict=True)]
    lines = {"left": rows, "top": columns}
    lines |= {"right": [row[::-1] for row in rows], "bottom": [column[::-1] for column in columns]}
    puzzle: Puzzle = {"kind": "skyscrapers", "size": size} | {side: [0] * size for side in SIDES}
    for side, index in dice.sample(list(product(SIDES, range(size))), clues):
        line = lines[side][index]
        puzzle[side][index] = len({max(line[: end + 1]) for end in range(size)})
    return puzzle


def parts() -> Iterator[Case]:
    loose = fixture("counts-loose")
    puzzles = {
        "regions": max((puzzle for puzzle in loose if "regions" in puzzle), key=lambda puzzle: puzzle["size"]),
        "6x6 with boxes": next(puzzle for puzzle in loose if "boxes" in puzzle),
        "6x6, 1 clue": with_clues(6, 1, 1),
        "7x7, 12 clues": with_clues(7, 12, 1),
        "15 queens, 1 placed": {"kind": "queens", "size": 15, "placed": [[3, 4]]},
        "minimal 16x16": fixture("minimal-16")[0],
    }
    for name, puzzle in puzzles.items():
        yield Case(name, puzzle)
        yield Case(name, puzzle, ("--limit", str(10**18)))
        for shard in ("1/1", "2/3", "2/16", "500000/1000001"):
            yield Case(name, puzzle, ("--shard", shard))


def queens(size: int) -> Iterator[Case]:
    board = {"kind": "queens", "size": size}
    cells = list(product(range(size), repeat=2))
    yield Case(f"{size} queens", board)
    for blocked in (1, 4, size, 3 * size, 6 * size, 9 * size):
        yield Case(f"{size} queens, {blocked} blocked", board | {"blocked": random.Random(1).sample(cells, blocked)})
    for placed in (1, 2, 4):
        yield Case(f"{size} queens, {placed} placed", board | {"placed": [[1 + row, 2 * row] for row in range(placed)]})


def grids() -> Iterator[Case]:
    for clues, seed in product((8, 10, 14), (1, 2, 3)):
        yield Case(f"7x7, {clues} clues, seed {seed}", with_clues(7, clues, seed))


def counted(binary: str, case: Case, most_seconds: float) -> tuple[float, int | None]:
    """A count that runs out of time is `None`."""
    command = [binary, "count", "--jobs", "1", "--json", "--timeout", str(most_seconds), *case.options]
    seconds, output = on_the_processor(command, json.dumps(case.puzzle))
    result = json.loads(output)
    return seconds, None if result["status"] == "undecided" else result["count"]


def main() -> None:
    sets = {"parts": parts(), "grids": grids()} | {f"queens:{size}": queens(size) for size in range(14, 20)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", choices=sets)
    parser.add_argument("--skyqueen", default="target/release/skyqueen", metavar="BINARY")
    parser.add_argument("--release", metavar="BINARY", help="another build of skyqueen, to compare with")
    parser.add_argument("--timeout", type=float, default=120, metavar="SECONDS")
    options = parser.parse_args()
    for case in (case for name in options.sets for case in sets[name]):
        runs = [counted(binary, case, options.timeout) for binary in (options.skyqueen, options.release) if binary]
        counts = {count for _, count in runs if count is not None}
        # Another build may split its shards in another way.
        if len(counts) > 1 and "--shard" not in case.options:
            raise SystemExit(f"the builds disagree on {case.name}")
        times = "".join(f"{'>' if count is None else ' '}{seconds:8.3f} s " for seconds, count in runs)
        print(f"{' '.join((case.name, *case.options)):56}{times}{runs[0][1]}", flush=True)


if __name__ == "__main__":
    main()
