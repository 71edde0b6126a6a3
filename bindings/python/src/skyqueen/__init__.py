"""A fast, cross-checked solver for Skyscrapers and N-Queens.

>>> import skyqueen
>>> skyqueen.read("3:1/2/2/3/2/1/1/2/3/2/2/1").solve()
[[3, 1, 2], [2, 3, 1], [1, 2, 3]]
>>> skyqueen.queens(8).count()
92
"""

from ._errors import Error, Invalid, Mismatch, Note, NoteWarning, Remedy, Undecided
from ._making import generate, queens, read, read_all
from ._names import AtMostOne, Encoding, Engine, Format, Grade, Solution, Technique
from ._native import VERSION
from ._puzzle import Puzzle
from ._results import Checked, Culprit, Drawing, Explained, Fact, Graded, Hinted, Stats, Step, Violation

__version__ = VERSION

__all__ = [
    "AtMostOne",
    "Checked",
    "Culprit",
    "Drawing",
    "Encoding",
    "Engine",
    "Error",
    "Explained",
    "Fact",
    "Format",
    "Grade",
    "Graded",
    "Hinted",
    "Invalid",
    "Mismatch",
    "Note",
    "NoteWarning",
    "Puzzle",
    "Remedy",
    "Solution",
    "Stats",
    "Step",
    "Technique",
    "Undecided",
    "Violation",
    "generate",
    "queens",
    "read",
    "read_all",
]
