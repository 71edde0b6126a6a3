"""A puzzle, with a method for each of the library's jobs."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from types import EllipsisType
from typing import Any

from . import _native
from ._errors import Invalid, Note, note_from, warn
from ._names import AtMostOne, Encoding, Engine, Format, Kind, Solution
from ._results import Checked, Drawing, Explained, Graded, Hinted, R, Stats, result_from
from ._sources import Formula, Source, formula_to_bytes, to_bytes, to_options

_Keys = dict[str, Any]


class Puzzle:
    """A puzzle, with any name and player's work that came with it. `read`, `queens` and `generate` make one.

    It never changes. Two are equal if they have the same board and rules, whatever else they came with.

    A `timeout` is in seconds, and raises `Undecided`. An `answer` is a list as `solve` gives it, with 0 in an empty
    cell, or anything else that the command line takes for one. Without it, the puzzle's own entries are used.

    Without an `engine`, an `encoding`, an `at_most_one` or `no_presolve` chooses "sat", and else it is "auto". With
    `no_presolve`, varisat gets exactly the formula that `clauses` gives.

    `jobs` is the most threads to use, by default one for each core. No result depends on it.
    """

    __slots__ = ("_about", "_record")

    def __init__(self, record: _native.Record) -> None:
        if not isinstance(record, _native.Record):
            raise TypeError("a Puzzle is made by skyqueen.read, skyqueen.queens or skyqueen.generate")
        self._record = record
        self._about: tuple[Kind, int, str | int | None, Any, list[_Keys], _Keys | None] = json.loads(record.about())

    @property
    def kind(self) -> Kind:
        """Which of the two puzzles it is."""
        return self._about[0]

    @property
    def size(self) -> int:
        """How many cells a row has."""
        return self._about[1]

    @property
    def id(self) -> str | int | None:
        """Its name."""
        return self._about[2]

    @property
    def meta(self) -> Any:
        """What its JSON had under `meta`. A generated puzzle has its grade and score there."""
        return self._about[3]

    @property
    def notes(self) -> list[Note]:
        """What the reader had to assume."""
        return [note_from(note) for note in self._about[4]]

    @property
    def doubt(self) -> Note | None:
        """Why it may not be the puzzle in its picture. It can then be written and drawn, but is not answered.

        To accept the reading as it is, use `read(puzzle.to_dict())`.
        """
        return None if self._about[5] is None else note_from(self._about[5])

    def solve(
        self,
        *,
        engine: Engine | None = None,
        encoding: Encoding | None = None,
        at_most_one: AtMostOne | None = None,
        no_presolve: bool = False,
        timeout: float | None = None,
    ) -> Solution | None:
        """One solution, or `None` if there is none."""
        search = {"engine": engine, "encoding": encoding, "at_most_one": at_most_one, "no_presolve": no_presolve}
        solution: Solution | None = self._value("solve", to_options(timeout=timeout, **search))
        return solution

    def solutions(
        self,
        *,
        limit: int | None = None,
        fundamental: bool = False,
        engine: Engine | None = None,
        encoding: Encoding | None = None,
        at_most_one: AtMostOne | None = None,
        no_presolve: bool = False,
        timeout: float | None = None,
        jobs: int | None = None,
    ) -> Iterator[Solution]:
        """Every solution, or the first `limit`, each found when it is needed.

        Only the time spent searching counts towards the `timeout`. With `fundamental`, an empty queens board gives one
        for each class under rotation and reflection.
        """
        search = {"engine": engine, "encoding": encoding, "at_most_one": at_most_one, "no_presolve": no_presolve}
        options = to_options(limit=limit, fundamental=fundamental, timeout=timeout, jobs=jobs, **search)
        for item in map(json.loads, iter(self._record.solutions(options).next, None)):
            if isinstance(item, list):
                yield item
            else:
                warn(map(note_from, item["notes"]), depth=1)

    def count(
        self,
        *,
        limit: int | None = None,
        fundamental: bool = False,
        engine: Engine | None = None,
        encoding: Encoding | None = None,
        at_most_one: AtMostOne | None = None,
        no_presolve: bool = False,
        timeout: float | None = None,
        jobs: int | None = None,
    ) -> int:
        """How many solutions there are, or `limit` if there are more."""
        search = {"engine": engine, "encoding": encoding, "at_most_one": at_most_one, "no_presolve": no_presolve}
        options = to_options(limit=limit, fundamental=fundamental, timeout=timeout, jobs=jobs, **search)
        return int(self._value("count", options))

    def stats(
        self,
        *,
        limit: int | None = None,
        fundamental: bool = False,
        engine: Engine | None = None,
        encoding: Encoding | None = None,
        at_most_one: AtMostOne | None = None,
        no_presolve: bool = False,
        timeout: float | None = None,
        jobs: int | None = None,
    ) -> Stats:
        """What it costs to `count` under these options. With a `limit` of 1, that is the cost of one solution."""
        search = {"engine": engine, "encoding": encoding, "at_most_one": at_most_one, "no_presolve": no_presolve}
        options = to_options(limit=limit, fundamental=fundamental, timeout=timeout, jobs=jobs, **search)
        return Stats(**self._value("stats", options))

    def check(
        self,
        answer: Source | EllipsisType | None = ...,
        *,
        formula: Formula | None = None,
        numbering: str | None = None,
        thorough: bool = False,
        last: bool = False,
        engine: Engine = "auto",
        timeout: float | None = None,
    ) -> Checked:
        """Judges an answer, or without one, whether the puzzle has exactly one solution.

        `None` is the answer that there is no solution. A `thorough` check takes longer and says more: a puzzle's
        grade or its unfixed cells, and longer reasons for a wrong entry, which may give cells away. Of
        several boards in an answer, `last` takes the last.

        With a `formula`, it judges whether that has exactly the solutions as its models, whatever helpers it has. The
        `numbering` gives a cell's variable in `r`, `c`, `h` and `n`, all from 1, such as "100*r + 10*c + h".
        """
        if formula is not None:
            if answer is not ... or thorough:
                raise Invalid("a `formula` is checked by itself, without an answer or `thorough`")
            options = to_options(numbering=numbering, engine=engine, timeout=timeout)
            try:
                told = self._record.ask("check_formula", options, formula_to_bytes(formula))
            except Invalid as error:
                if isinstance(formula, str) and os.path.isfile(formula):
                    error.add_note("a str is the formula's own text; to read that file, pass its pathlib.Path")
                raise
            return result_from(Checked, json.loads(told), partial(self._draw, None))
        if numbering is not None:
            raise Invalid("a `numbering` says how to read a `formula`, and none was given")
        given = None if answer is ... else to_bytes(answer)
        options = to_options(thorough=thorough, last=last, engine=engine, timeout=timeout)
        return self._result(Checked, "check", options, given)

    def score(self, reply: Source | None, partial: bool = False) -> float:
        """1.0 if `check` with `last` would call a model's reply correct, and else 0.0. No reply is an error.

        With `partial`, any other answer gets the share of the open cells or rows that agree with the only solution.
        """
        try:
            given = b"" if reply is None else to_bytes(reply)
        except (TypeError, Invalid):
            return 0.0
        return float(self._value("score", to_options(partial=bool(partial)), given))

    def prompt(self) -> str:
        """The rules, the board and the form of the answer, for a language model. It has no name and no grade."""
        return str(self._value("prompt", "{}"))

    def hint(
        self,
        answer: Source | None = None,
        *,
        nudge: bool = False,
        last: bool = False,
        engine: Engine = "auto",
        timeout: float | None = None,
    ) -> Hinted:
        """The next move from a partial answer, with its reasons. A `nudge` says only where to look."""
        given = None if answer is None else to_bytes(answer)
        options = to_options(nudge=nudge, last=last, engine=engine, timeout=timeout)
        return self._result(Hinted, "hint", options, given)

    def explain(self, *, engine: Engine = "auto", timeout: float | None = None) -> Explained:
        """Every step to the solution, as a person would reason."""
        return self._result(Explained, "explain", to_options(engine=engine, timeout=timeout))

    def grade(self, *, engine: Engine = "auto", timeout: float | None = None) -> Graded:
        """How hard it is, and the techniques that it takes."""
        return self._result(Graded, "grade", to_options(engine=engine, timeout=timeout))

    def minimize(self, *, engine: Engine = "auto", timeout: float | None = None) -> "Puzzle":
        """The puzzle without the clues and givens that its one solution does not need."""
        return Puzzle(self._record.minimize(to_options(engine=engine, timeout=timeout)))

    def clauses(
        self,
        *,
        encoding: Encoding = "auto",
        at_most_one: AtMostOne = "auto",
        loose: bool = False,
        fundamental: bool = False,
    ) -> list[list[int]]:
        """The formula as PySAT takes it, with one model for each solution.

        A `loose` one leaves out the clauses that only fix helpers, so a solution may have several.
        """
        options = to_options(encoding=encoding, at_most_one=at_most_one, loose=loose, fundamental=fundamental)
        clauses: list[list[int]] = self._value("clauses", options)
        return clauses

    def names(
        self,
        *,
        encoding: Encoding = "auto",
        at_most_one: AtMostOne = "auto",
        loose: bool = False,
        fundamental: bool = False,
    ) -> dict[int, str]:
        """What each variable of `clauses` means, under the same options."""
        options = to_options(encoding=encoding, at_most_one=at_most_one, loose=loose, fundamental=fundamental)
        return dict(enumerate(self._value("names", options), start=1))

    def decode(
        self,
        model: Iterable[int] | str | bytes | None,
        *,
        numbering: str | None = None,
        encoding: Encoding = "auto",
        at_most_one: AtMostOne = "auto",
        loose: bool = False,
        fundamental: bool = False,
    ) -> Solution | None:
        """The verified solution in a model of `clauses`, or of your own formula under its `numbering`.

        The model is as PySAT gives it, which is `None` where there is none, or else what a solver printed. Only its
        cell variables are read, so it may have any helpers or none, and the encodings make no difference.
        """
        if model is None:
            return None
        printed = model if isinstance(model, str | bytes) else f"v {' '.join(map(str, model))} 0\n"
        options = to_options(
            numbering=numbering, encoding=encoding, at_most_one=at_most_one, loose=loose, fundamental=fundamental
        )
        solution: Solution | None = self._value("decode", options, to_bytes(printed))
        return solution

    def to(self, format: Format) -> str:
        """The puzzle as text in a format, without a final line break."""
        return str(self._value("to", to_options(format=format)))

    def to_dict(self) -> dict[str, Any]:
        """The puzzle's JSON, which `read` takes."""
        return dict(json.loads(self._record.to_json()))

    def instructions(self) -> str:
        """The rules in a player's words, with a line for each paragraph."""
        return "\n".join(self._value("instructions", "{}"))

    def draw(self, answer: Source | None = None, *, marked: Iterable[Sequence[int]] = ()) -> Drawing:
        """A picture of the puzzle with an answer on it, and a frame in each `marked` cell."""
        return self._draw(None if answer is None else to_bytes(answer), marked)

    def _draw(self, answer: bytes | None, marked: Iterable[Sequence[int]]) -> Drawing:
        return Drawing(self._value("draw", to_options(marked=marked), answer))

    def _value(self, job: str, options: str, given: bytes | None = None) -> Any:
        told = json.loads(self._record.ask(job, options, given))
        warn(map(note_from, told["notes"]), depth=2)
        return told["value"]

    def _result(self, kind: type[R], job: str, options: str, given: bytes | None = None) -> R:
        return result_from(kind, json.loads(self._record.ask(job, options, given)), partial(self._draw, given))

    def __eq__(self, other: object) -> bool:
        return self._record.has_the_puzzle_of(other._record) if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return self._record.hash_of_puzzle()

    def __reduce__(self) -> tuple[Callable[..., "Puzzle"], tuple[object, ...]]:
        return _unpickled, (self._record.to_json(), self._record.extras())

    def __str__(self) -> str:
        return str(json.loads(self._record.ask("to", "{}", None))["value"])

    def __repr__(self) -> str:
        return f"skyqueen.read({ {key: value for key, value in self.to_dict().items() if key != 'meta'} })"

    def _repr_svg_(self) -> str | None:
        try:
            return str(self.draw())
        except Invalid:
            # It is too wide, and the notebook shows its text.
            return None


def _unpickled(text: str, extras: str = "{}") -> Puzzle:
    """Stored pickles name this function."""
    return Puzzle(_native.restore(text, extras))
