"""Where puzzles come from."""

import os
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal

from . import _native
from ._errors import Invalid, warn
from ._names import Format, Grade, Kind, Technique
from ._puzzle import Puzzle
from ._sources import Source, to_bytes, to_options

# A puzzle's `meta` has its seed, and many readers of JSON would round a longer one.
_SEED_BITS = 53


def read(
    source: Source,
    *,
    format: Format | None = None,
    kind: Kind | None = None,
    size: int | None = None,
    sides: str | Sequence[str] | None = None,
    parks: int = 0,
    sums: bool = False,
    diagonals: bool = False,
    boxes: tuple[int, int] | None = None,
) -> Puzzle:
    """The one puzzle in a text, a dict, a `Path` or a file's bytes, in any format or as a picture.

    `format`, `kind`, `size` and `sides` say what the reader would otherwise work out. `sides` is the order of lists of
    clues, such as "top,left,bottom,right". The rest add rules to Skyscrapers.
    """
    rules = {"parks": parks, "sums": sums, "diagonals": diagonals, "boxes": boxes}
    options = to_options(format=format, kind=kind, size=size, sides=sides, rules=rules)
    try:
        return _noted(_native.read(to_bytes(source), options))
    except Invalid as error:
        if isinstance(source, dict | list):
            error.args = (error._reason,)
        elif isinstance(source, str) and os.path.isfile(source):
            error.add_note("a str is the puzzle's own text; to read that file, pass its pathlib.Path")
        raise


def read_all(
    source: Source,
    *,
    on_error: Callable[[Invalid], object] | None = None,
    format: Format | None = None,
    kind: Kind | None = None,
    size: int | None = None,
    sides: str | Sequence[str] | None = None,
    parks: int = 0,
    sums: bool = False,
    diagonals: bool = False,
    boxes: tuple[int, int] | None = None,
) -> Iterator[Puzzle]:
    """Each puzzle of a batch, as `read` would give it. A bad one raises, or is given to `on_error` and passed over."""
    rules = {"parks": parks, "sums": sums, "diagonals": diagonals, "boxes": boxes}
    options = to_options(format=format, kind=kind, size=size, sides=sides, rules=rules)
    records = _native.Records(to_bytes(source), options)

    def next_good() -> _native.Record | None:
        while True:
            try:
                return records.next()
            except Invalid as error:
                if on_error is None:
                    raise
                on_error(error)

    return (_noted(record) for record in iter(next_good, None))


def queens(size: int, *, placed: Iterable[Sequence[int]] = (), blocked: Iterable[Sequence[int]] = ()) -> Puzzle:
    """An N-Queens board. A `placed` queen or a `blocked` cell is a row and a column, counted from 0."""
    return read({"kind": "queens", "size": size, "placed": placed, "blocked": blocked})


def generate(
    size: int | Iterable[int] | None = None,
    *,
    difficulty: Grade | Iterable[Grade] | None = None,
    count: int = 1,
    seed: int | None = None,
    exclude: Iterable[Puzzle] = (),
    kind: Kind = "skyscrapers",
    theme: Source | Puzzle | None = None,
    pattern: Source | Puzzle | None = None,
    technique: Technique | None = None,
    no_givens: bool = False,
    clues: int | Literal["all"] | None = None,
    symmetric: bool = False,
    parks: int = 0,
    sums: bool = False,
    diagonals: bool = False,
    boxes: tuple[int, int] | None = None,
    regions: bool = False,
    placed: int | None = None,
    blocked: int | None = None,
    solvable: bool = False,
    timeout: float | None = None,
    jobs: int | None = None,
) -> Iterator[Puzzle]:
    """`count` new puzzles of each size and difficulty, each with exactly one solution, made as they are needed.

    No puzzle comes twice, and none is one of `exclude`, turned or mirrored. The same `seed` gives the same puzzles as
    on the command line. Queens need `regions`, or else are random boards with so many `placed` or `blocked`. `jobs`
    is the most threads to use, by default one for each core, and has no bearing on the puzzles.

    Each keeps all of a `theme`, has clues and givens in just the places of a `pattern`, and is explained by way of a
    `technique`. A theme or a pattern is a puzzle or anything that `read` takes, and needs no `size`. A `solvable`
    queens board can be completed.
    """
    options = to_options(
        size=size,
        difficulty=difficulty,
        count=count,
        seed=random.getrandbits(_SEED_BITS) if seed is None else seed,
        exclude=exclude,
        kind=kind,
        theme=_as_puzzle(theme),
        pattern=_as_puzzle(pattern),
        technique=technique,
        no_givens=no_givens,
        clues=clues,
        symmetric=symmetric,
        parks=parks,
        sums=sums,
        diagonals=diagonals,
        boxes=boxes,
        regions=regions,
        placed=placed,
        blocked=blocked,
        solvable=solvable,
        timeout=timeout,
        jobs=jobs,
    )
    return (_noted(record) for record in iter(_native.NewPuzzles(options).next, None))


def _as_puzzle(source: Source | Puzzle | None) -> Puzzle | None:
    puzzle = source if source is None or isinstance(source, Puzzle) else read(source)
    if puzzle is not None and puzzle.doubt:
        raise Invalid(puzzle.doubt.text, puzzle.doubt.code, puzzle.doubt.remedies)
    return puzzle


def _noted(record: _native.Record) -> Puzzle:
    puzzle = Puzzle(record)
    warn(puzzle.notes, depth=2)
    return puzzle
