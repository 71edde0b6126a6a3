"""Results as typed objects, whose attributes are the keys of the command line's JSON."""

import copy
import html
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ._errors import Invalid, Note, note_from
from ._names import Grade, Kind, Position, Side, Solution, Status


class Drawing(str):
    """The text of an SVG picture, which a notebook shows."""

    def _repr_svg_(self) -> str:
        return str(self)


@dataclass(frozen=True, kw_only=True)
class Violation:
    """A broken rule, with the cells involved and any clue, as its side and its place along that."""

    text: str
    cells: list[Position]
    clue: tuple[Side, int] | None = None


@dataclass(frozen=True, kw_only=True)
class Fact:
    """One thing that a puzzle states: a clue on a `side`, or something in a cell."""

    type: str
    text: str
    side: Side | None = None
    index: int | None = None
    row: int | None = None
    column: int | None = None
    value: int | None = None


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction. In its `text`, r2c3 is row 2, column 3, counted from 1."""

    technique: str
    text: str
    placed: list[list[int]]
    """Each is a row, a column and, for Skyscrapers, a height."""
    removed: list[list[int]]
    """The candidates that it rules out, in the same form."""
    focus: list[Position]
    """The cells that its reason speaks of."""
    clues: list[tuple[Side, int]] = field(default_factory=list)
    because: list[int]
    """The earlier steps of the same list that it relies on, counted from 1."""
    chain: list["Step"] = field(default_factory=list)
    """For a what-if, the steps from the assumption to the contradiction."""


@dataclass(frozen=True, kw_only=True)
class Culprit:
    """A clause of somebody's formula that has a part in ruling out a solution."""

    line: int
    """The line that it starts on, or its place in a list of clauses, counted from 1."""
    clause: list[int]
    text: str


@dataclass(frozen=True, kw_only=True)
class Stats:
    """What a search cost. A number is 0 if the engine that it describes did not run."""

    seconds: float
    nodes: int
    """The backtracker's choices."""
    variables: int
    clauses: int
    candidate_lines: int
    """Skyscrapers lines that were encoded with candidate rows."""
    compact_lines: int
    conflicts: int
    """Those that varisat learnt from."""
    blocking_clauses: int
    """Those that were added to rule out the solutions found so far."""


@dataclass(frozen=True, kw_only=True)
class Result:
    """What every result has. `str()` of one is what the command line prints."""

    status: Status
    id: str | int | None = field(default=None, repr=False)
    kind: Kind = field(repr=False)
    size: int = field(repr=False)
    notes: list[Note] = field(default_factory=list)
    summary: str = field(repr=False)
    """What it comes to, without drawings or steps. The wording may change between releases."""
    _text: str = field(repr=False)
    _keys: dict[str, Any] = field(repr=False)
    _draw: Callable[[list[Position]], Drawing] = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The command line's JSON."""
        return copy.deepcopy(self._keys)

    def __str__(self) -> str:
        return self._text

    def _shown(self) -> tuple[list[Position], list[Step]]:
        """The cells to mark in a notebook, and the steps to list."""
        return [], []

    def _repr_html_(self) -> str:
        marked, steps = self._shown()
        try:
            board: str = self._draw(marked)
        except Invalid:
            # A list of solutions, or a very wide board, has no picture.
            board = ""
        lines = [*self.summary.splitlines(), *(note.text for note in self.notes)]
        return board + "".join(f"<p>{html.escape(line)}</p>" for line in lines) + _listed(steps)


def _listed(steps: list[Step]) -> str:
    items = "".join(f"<li>{html.escape(step.text)}{_listed(step.chain)}</li>" for step in steps)
    return items and f"<ol>{items}</ol>"


@dataclass(frozen=True, kw_only=True)
class _Judged(Result):
    remaining: int | None = None
    """How many cells, or queens, the answer still lacks."""
    violations: list[Violation] = field(default_factory=list)
    """The rules that it breaks as it stands."""
    wrong: list[Position] = field(default_factory=list)
    """Its entries that are in no solution."""
    conflicting: list[Position] = field(default_factory=list)
    """Entries that cannot all be right, though each is in some solution."""
    doubtful: list[Position] = field(default_factory=list)
    """The cells whose pencil marks leave out the true height."""
    reasons: list[Step] = field(default_factory=list)
    """A what-if for each wrong entry that breaks no rule yet, where there is a short one."""
    minimal: bool | None = None
    """False if time ran out before each part of a conflict was shown to be needed."""


@dataclass(frozen=True, kw_only=True)
class Checked(_Judged):
    """A verdict, which is true only if an answer or a formula is "correct", or a puzzle "unique".

    An answer may also be "partial" or "wrong", a puzzle "ambiguous", and either "unsolvable". A "wrong" formula has
    one or both of `admits` and `loses`.
    """

    listed: int | None = None
    """How many boards a list of all the solutions has."""
    grade: Grade | None = None
    solutions: list[Solution] = field(default_factory=list)
    """Two solutions of an ambiguous puzzle."""
    differ: list[Position] = field(default_factory=list)
    """The cells in which those two differ."""
    unfixed: list[Position] = field(default_factory=list)
    """After a thorough check, the cells in which any two differ."""
    conflict: list[Fact] = field(default_factory=list)
    """Clues, givens or placed queens that contradict each other."""
    suspects: list[Fact] = field(default_factory=list)
    """Those of them without which, each alone, the puzzle has a solution."""
    crowding: Violation | None = None
    """On a queens board, lines that are left too little room."""
    admits: list[Any] | None = None
    """A model that is no solution, and has the `violations`. A row or cell without exactly one value is a list."""
    loses: Solution | None = None
    """A solution that has no model."""
    clauses: list[Culprit] = field(default_factory=list)
    """The first few of the clauses that rule it out."""

    def __bool__(self) -> bool:
        return self.status in ("correct", "unique")

    def _shown(self) -> tuple[list[Position], list[Step]]:
        return self.wrong + self.conflicting + self.doubtful + self.differ, self.reasons


@dataclass(frozen=True, kw_only=True)
class Hinted(_Judged):
    """The steps to the next height or queen, or if the status is "wrong", the player's mistake."""

    steps: list[Step] = field(default_factory=list)

    def _shown(self) -> tuple[list[Position], list[Step]]:
        # A nudge places nothing.
        cells = [cell[:2] for step in self.steps for cell in step.placed or step.removed or step.focus]
        return self.wrong + self.conflicting + cells, self.reasons + self.steps


@dataclass(frozen=True, kw_only=True)
class Explained(Result):
    """Every step to the solution. An "ambiguous" or "unsolvable" puzzle has none."""

    grade: Grade | None = None
    steps: list[Step]

    def _shown(self) -> tuple[list[Position], list[Step]]:
        return [], self.steps


@dataclass(frozen=True, kw_only=True)
class Graded(Result):
    """How hard a puzzle is. An "ambiguous" or "unsolvable" one has no grade."""

    grade: Grade | None = None
    score: int | None = None
    """Orders puzzles of one kind and size by effort: from 1000 to 1999 for an easy one, and so on."""
    techniques: dict[str, int] = field(default_factory=dict)
    """How often each is used."""


R = TypeVar("R", bound=Result)


def result_from(kind: type[R], told: dict[str, Any], draw: Callable[[list[Position]], Drawing]) -> R:
    keys = told["value"]
    return kind(**_typed(keys), summary=told["summary"], _text=told["text"], _keys=keys, _draw=draw)


def _typed(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: _CONVERSIONS[key](value) if key in _CONVERSIONS else value for key, value in keys.items()}


def _each(kind: Callable[..., object]) -> Callable[[list[dict[str, Any]]], object]:
    return lambda items: [kind(**_typed(item)) for item in items]


_CONVERSIONS: dict[str, Callable[[Any], object]] = {
    "chain": _each(Step),
    "clauses": _each(Culprit),
    "clue": tuple,
    "clues": lambda clues: [tuple(clue) for clue in clues],
    "conflict": _each(Fact),
    "suspects": _each(Fact),
    "crowding": lambda keys: Violation(**keys),
    "notes": lambda notes: [note_from(note) for note in notes],
    "reasons": _each(Step),
    "steps": _each(Step),
    "violations": _each(Violation),
}
