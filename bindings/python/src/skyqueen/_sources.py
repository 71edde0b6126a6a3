"""Python's values as the bytes and the JSON that the library reads."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from ._errors import Invalid


class Readable(Protocol):
    def read(self) -> str | bytes: ...


Source: TypeAlias = str | bytes | os.PathLike[str] | Readable | Iterable[Any]
"""Text; a file as its bytes, its `Path` or an open one; or a dict, list or array that stands for its JSON."""


class HasClauses(Protocol):
    @property
    def clauses(self) -> Iterable[Iterable[int]]: ...


Formula: TypeAlias = Source | HasClauses
"""DIMACS as text or as a file; a list of clauses; or an object with `clauses`, such as PySAT's `CNF`."""


def formula_to_bytes(formula: Any) -> bytes:
    if getattr(formula, "atmosts", None):
        raise Invalid("the formula has `atmosts`, which are no clauses; encode them first, as with PySAT's CardEnc")
    # The `clauses` of PySAT's `And`, `Or` and the like are only those of the outermost. Iterating gives them all.
    is_wrapped = hasattr(formula, "clauses") and not hasattr(formula, "clausify")
    return to_bytes(formula.clauses if is_wrapped else formula)


def to_bytes(source: Source | None) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if isinstance(source, str):
        # Half a character then gets the reader's own complaint, with its place.
        return source.encode(errors="surrogatepass")
    if isinstance(source, os.PathLike):
        return Path(source).read_bytes()
    if read := getattr(source, "read", None):
        return to_bytes(read())
    return _to_json(source).encode()


def to_options(**options: object) -> str:
    """Those that are `None` keep the library's default."""
    return _to_json({name: value for name, value in options.items() if value is not None})


def _to_json(value: object) -> str:
    try:
        return _ENCODER.encode(value)
    except (ValueError, RecursionError) as error:
        raise Invalid(str(error)) from None


def _plain(value: Any) -> object:
    # The first is for NumPy's arrays and numbers, and the second for a `Puzzle`.
    for method in ("tolist", "to_dict"):
        if hasattr(value, method):
            return getattr(value, method)()
    if isinstance(value, Iterable):
        return dict(value) if hasattr(value, "keys") else list(value)
    raise TypeError(f"expected text, bytes, a Path, a dict or a list, not {type(value).__name__}")


_ENCODER = json.JSONEncoder(default=_plain, allow_nan=False)
