"""The library's faults as exceptions, and its notes as warnings."""

import json
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Remedy:
    """What would settle a doubt, such as the `type` "size" with the `value` 5."""

    type: str
    value: str | int | None = None


@dataclass(frozen=True)
class Note:
    """Something to tell the user. Its `code` is a word that later releases keep."""

    code: str
    text: str
    remedies: list[Remedy] = field(default_factory=list)


class Error(Exception):
    """A call gave no answer. A puzzle without a solution is an answer, and no error."""

    code: str
    """The kind of fault, as in the command line's JSON."""
    remedies: list[Remedy]
    """Any one of these may settle it."""
    _reason: str
    """The message without any line and column."""

    def __init__(self, text: str, code: str = "invalid", remedies: Sequence[Remedy] = ()) -> None:
        super().__init__(text)
        self.code = code
        self.remedies = list(remedies)
        self._reason = text


class Invalid(Error, ValueError):
    """Bad input, or a request that is past a limit."""


class Undecided(Error):
    """Time or attempts ran out before there was an answer."""


class Mismatch(Error):
    """The engines disagree, or the verifier rejected a solution. This is a bug in skyqueen."""


class NoteWarning(UserWarning):
    """A note on a result that has no place for one, such as what the reader had to assume."""


def note_from(keys: dict[str, Any]) -> Note:
    return Note(keys["code"], keys["text"], [Remedy(**remedy) for remedy in keys.get("remedies", ())])


def from_json(text: str) -> Error:
    """The compiled half raises what this returns."""
    keys = json.loads(text)
    note = note_from(keys)
    kind = {"undecided": Undecided, "mismatch": Mismatch}.get(note.code, Invalid)
    error = kind(note.text, note.code, note.remedies)
    error._reason = keys["reason"]
    if advice := _advice(note):
        error.add_note(advice)
    return error


def warn(notes: Iterable[Note], depth: int) -> None:
    """`depth` is how many of the package's calls are between this one and the user's code."""
    for note in notes:
        warnings.warn(f"{note.text}; {advice}" if (advice := _advice(note)) else note.text, NoteWarning, depth + 2)


def _advice(note: Note) -> str:
    if note.code == "doubtful" and Remedy("show-reading") in note.remedies:
        return "print(puzzle) shows how it was read, and skyqueen.read(puzzle.to_dict()) accepts that"
    choices = " or ".join(filter(None, map(_keyword, note.remedies)))
    if Remedy("last") in note.remedies:
        return "last=True takes the last board"
    return choices and f"to say what is meant, read it with {choices}"


def _keyword(remedy: Remedy) -> str | None:
    if remedy.type == "rule":
        return {"parks": "parks=K", "boxes": "boxes=(R, C)"}.get(str(remedy.value), f"{remedy.value}=True")
    if remedy.type in ("format", "kind", "size", "sides"):
        return f"{remedy.type}={'N' if remedy.value is None else repr(remedy.value)}"
    return None
