"""The words and shapes of the library's JSON."""

from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["skyscrapers", "queens"]
Engine: TypeAlias = Literal["auto", "sat", "backtrack", "both", "textbook"]
Encoding: TypeAlias = Literal["auto", "candidates", "compact"]
AtMostOne: TypeAlias = Literal["auto", "pairwise", "product", "sequential", "ladder", "commander", "binary", "bimander"]
Grade: TypeAlias = Literal["easy", "medium", "hard", "expert"]
Technique: TypeAlias = Literal[
    "clue-at-a-glance", "naked-single", "hidden-single", "seen-so-far", "too-many-seen", "too-few-seen", "intersection",
    "naked-set", "hidden-set", "one-clue", "x-wing", "fish", "chain", "both-clues", "last-cell", "confined", "wipe-out",
    "confined-pair", "confined-set", "line-pair", "what-if",
]  # fmt: skip
Side: TypeAlias = Literal["top", "bottom", "left", "right"]
Status: TypeAlias = Literal["unique", "ambiguous", "unsolvable", "correct", "partial", "wrong", "explained"]
Format: TypeAlias = Literal[
    "text", "json", "towers", "puzzlink", "rush01", "codewars", "puzzlekit", "essence", "svg", "html"
]

Position: TypeAlias = list[int]
"""A row and a column, counted from 0."""

Solution: TypeAlias = list[list[int]] | list[int]
"""The rows of heights, with -1 for a park; or for queens, each row's column."""
