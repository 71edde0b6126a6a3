import copy
import doctest
import io
import itertools
import pickle
import random
import struct
import warnings
import zlib
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pytest
from pysat.solvers import Cadical153

import skyqueen

FIVE = "5:3//2/2//////3/2//2//2////4/2"
SOLVED = [[1, 5, 3, 4, 2], [3, 4, 2, 1, 5], [2, 1, 5, 3, 4], [5, 3, 4, 2, 1], [4, 2, 1, 5, 3]]


def test_the_docstrings_example_holds():
    assert doctest.testmod(skyqueen) == (0, 3)


def test_every_kind_of_source_gives_the_same_puzzle(tmp_path):
    puzzle = skyqueen.read(FIVE)
    path = tmp_path / "five.txt"
    path.write_text(str(puzzle), "utf-16")
    sources = [path, path.read_bytes(), io.StringIO(FIVE), io.BytesIO(FIVE.encode()), puzzle.to_dict(), puzzle]
    assert {skyqueen.read(source) for source in sources} == {puzzle}
    assert eval(repr(puzzle)) == puzzle


def test_a_picture_is_read():
    regions = "AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC"
    colours = dict(zip("ABCDEF.", ["bfa6e6", "ffc48c", "94bfff", "afe0a0", "dedede", "ff8570", "000000"], strict=True))
    pixels = "." * 4 + "".join(f"{index}" * 48 + ".." for index in range(6)) + ".."
    rows = [["." if "." in (x, y) else regions.split()[int(y)][int(x)] for x in pixels] for y in pixels]
    packed = zlib.compress(bytes.fromhex("".join("00" + "".join(map(colours.get, row)) for row in rows)))
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", len(rows), len(rows), 8, 2, 0, 0, 0), b"IDAT" + packed, b"IEND"]
    framed = [struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks]
    assert skyqueen.read(b"\x89PNG\r\n\x1a\n" + b"".join(framed)) == skyqueen.read(regions)


def test_a_batch_can_pass_over_a_bad_puzzle():
    batch = f"{FIVE}\nqueens:0\nqueens:6\n"
    errors = []
    assert [puzzle.size for puzzle in skyqueen.read_all(batch, on_error=errors.append)] == [5, 6]
    assert len(errors) == 1 and "line 2" in str(errors[0])
    with pytest.raises(ValueError, match="line 2"):
        list(skyqueen.read_all(batch))


def test_what_the_reader_assumed_is_a_warning_at_the_callers_line():
    with pytest.warns(skyqueen.NoteWarning, match="top, bottom, left, right.*format='codewars'") as caught:
        puzzle = skyqueen.read("4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2")
    assert (caught[0].filename, puzzle.notes[0].code) == (__file__, "assumed")


def test_a_doubt_says_which_keywords_settle_it():
    lists = "0 0 2 4 0\n0 2 0 0 0\n3 0 1 0 0\n0 4 0 0 2"
    with pytest.raises(skyqueen.Invalid, match="sides='top,left,bottom,right'") as caught:
        skyqueen.read(lists)
    assert caught.value.code == "doubtful"
    assert skyqueen.read(lists, sides="top,left,bottom,right").check()
    assert skyqueen.read(lists, sides=["top", "left", "bottom", "right"]).check()
    with pytest.raises(skyqueen.Invalid, match="diagonals=True"):
        skyqueen.read("https://puzz.link/p?skyscrapers/v:/5/5/k2k43h5i1")


@pytest.mark.filterwarnings("ignore::skyqueen.NoteWarning")
def test_a_picture_in_doubt_is_shown_and_not_answered_until_it_is_accepted():
    picture = Path(__file__).parents[3] / "tests/pictures/photo-5.jpg"
    assert skyqueen.read(picture).doubt is None
    puzzle = skyqueen.read(picture, diagonals=True)
    for each in (puzzle, pickle.loads(pickle.dumps(puzzle))):
        assert each.doubt.code == "doubtful" and each.draw() and each == puzzle
        with pytest.raises(skyqueen.Invalid, match="to_dict"):
            each.solve()
    assert skyqueen.read(puzzle.to_dict()).count() == 0


def test_solutions_are_plain_lists_and_come_lazily():
    assert skyqueen.read(FIVE).solve() == SOLVED
    assert skyqueen.queens(3).solve() is None
    assert sorted(skyqueen.queens(4).solutions()) == [[1, 3, 0, 2], [2, 0, 3, 1]]
    board = skyqueen.queens(24)
    assert all(board.check(queens) for queens in itertools.islice(board.solutions(), 5))


def test_solutions_stop_at_their_limit():
    assert [len(list(skyqueen.queens(8).solutions(limit=limit))) for limit in (3, 100)] == [3, 92]


def test_a_count_is_a_whole_number_and_stops_at_its_limit():
    assert skyqueen.read({"kind": "skyscrapers", "size": 5}).count() == 161280
    assert skyqueen.queens(20).count(limit=7) == 7


@pytest.mark.parametrize("option", [{"encoding": "compact"}, {"at_most_one": "ladder"}, {"no_presolve": True}])
def test_an_option_of_the_sat_engine_chooses_it(option):
    board = skyqueen.queens(6)
    assert board.stats().nodes > 0
    stats = board.stats(**option)
    assert stats.nodes == 0 and stats.conflicts > 0 and stats.blocking_clauses > 0
    assert board.count(**option) == len(list(board.solutions(**option))) == 4 and board.check(board.solve(**option))
    with pytest.warns(skyqueen.NoteWarning, match="makes no formula"):
        board.count(engine="backtrack", **option)


def test_without_presolving_varisat_gets_the_whole_formula():
    puzzle = skyqueen.read(FIVE)
    assert puzzle.stats(engine="sat").clauses < puzzle.stats(no_presolve=True).clauses == len(puzzle.clauses())


def test_only_a_right_answer_is_true():
    puzzle = skyqueen.read(FIVE)
    empty = [[0] * 5] * 5
    assert puzzle.check(SOLVED) and puzzle.check(numpy.array(SOLVED)) and puzzle.check()
    verdicts = [puzzle.check(answer) for answer in (empty, [*SOLVED[:4], empty[0]], SOLVED[::-1], None, [])]
    assert [verdict.status for verdict in verdicts] == ["partial", "partial", "wrong", "wrong", "wrong"]
    assert not any(verdicts)
    assert skyqueen.queens(3).check(None)


def test_results_are_typed_all_the_way_down():
    wrong = skyqueen.read(FIVE).check(SOLVED[::-1])
    assert wrong.violations[0].clue[0] in ("top", "bottom", "left", "right")
    assert {fact.side for fact in skyqueen.read("3:3/3//////////").check().conflict} == {"top"}
    assert [fact.index for fact in skyqueen.read("3:1/1//////////").check().suspects] == [0, 1]
    steps = skyqueen.read("000011 233001 223111 243335 244455 222445").explain().steps
    assert any(isinstance(link, skyqueen.Step) for step in steps for link in step.chain)
    assert skyqueen.read(FIVE).grade().score >= 1000


def test_puzzles_results_and_errors_pickle():
    puzzle = next(skyqueen.generate(size=4, seed=1))
    twin = pickle.loads(pickle.dumps(puzzle))
    assert (twin, hash(twin), twin.id, twin.meta) == (puzzle, hash(puzzle), puzzle.id, puzzle.meta)
    assert puzzle != skyqueen.read(FIVE) and puzzle != FIVE
    assert pickle.loads(pickle.dumps(puzzle.hint())) == puzzle.hint()
    with pytest.raises(skyqueen.Invalid) as caught:
        skyqueen.read("hello world")
    assert pickle.loads(pickle.dumps(caught.value)).code == caught.value.code == "unreadable"


@pytest.mark.filterwarnings("ignore::skyqueen.NoteWarning")
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda puzzle: pickle.loads(pickle.dumps(puzzle))])
def test_a_copy_keeps_what_json_has_no_place_for(duplicate):
    noted = skyqueen.read("4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2")
    assert duplicate(noted).notes == noted.notes != []
    coloured = skyqueen.read(Path(__file__).parents[3] / "tests/pictures/pale-colours.png")
    labelled = skyqueen.read("W W X X\nW W X X\nY Y Z X\nY Z Z Z")
    for puzzle in (coloured, labelled):
        looks = [(each.draw(), str(each)) for each in (puzzle, duplicate(puzzle), skyqueen.read(puzzle.to_dict()))]
        assert looks[0] == looks[1] != looks[2]


def test_a_released_pickle_opens():
    stored = b'cskyqueen._puzzle\n_unpickled\n(V{"id":"a","kind":"queens","size":4,"answer":[1,3,0,2]}\ntR.'
    puzzle = pickle.loads(stored)
    assert (puzzle, puzzle.id, puzzle.check().status) == (skyqueen.queens(4), "a", "correct")


def test_a_default_seed_is_exact_as_a_float_and_a_longer_one_is_kept():
    assert all(next(skyqueen.generate(size=3)).meta["seed"] < 2**53 for _ in range(5))
    assert skyqueen.read(next(skyqueen.generate(size=3, seed=2**64 - 1)).to("json")).meta["seed"] == 2**64 - 1


def test_a_notebook_gets_pictures_in_which_an_id_stays_text():
    puzzle = skyqueen.read({**skyqueen.read(FIVE).to_dict(), "id": "<script>"})
    pictures = [puzzle._repr_svg_(), puzzle.draw(SOLVED)._repr_svg_()]
    assert len({len(list(ElementTree.fromstring(picture).iter())) for picture in pictures}) == 2
    shown = puzzle.hint()._repr_html_()
    assert "<svg" in shown and "<li>" in shown and "<script>" not in shown
    assert skyqueen.queens(1000)._repr_svg_() is None


@pytest.mark.parametrize("options", [{}, {"at_most_one": "ladder"}, {"at_most_one": "binary", "fundamental": True}])
def test_pysat_finds_one_model_for_each_solution(options):
    board = skyqueen.queens(6)
    clauses = board.clauses(**options)
    with Cadical153(bootstrap_with=clauses) as solver:
        found = [board.decode(model, **options) for model in solver.enum_models()]
    assert len(found) == (1 if "fundamental" in options else 4) and all(map(board.check, found))
    assert set(board.names(**options)) == {abs(literal) for clause in clauses for literal in clause}


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: skyqueen.queens(-1), "^[^:]*-1"),
        (lambda: skyqueen.queens(8).count(engine="fast"), "engine: expected one of auto"),
        (lambda: skyqueen.queens(8).count(timeout=-1), "timeout"),
        (lambda: skyqueen.queens(8).count(timeout=float("nan")), "float"),
        (lambda: skyqueen.queens(8).count(jobs=0), "jobs: expected a whole number from 1"),
        (lambda: skyqueen.generate(size=4, jobs=1.5), "jobs"),
        (lambda: skyqueen.queens(4).decode([1, 2, 3]), "model"),
        (lambda: skyqueen.queens(4).draw(marked=[(4, 0)]), "off the 4×4 board"),
        (lambda: skyqueen.generate(size=99), "16"),
        (lambda: skyqueen.read("\ud800"), "line 1"),
        (lambda: skyqueen.read(__file__), "pathlib.Path"),
    ],
)
def test_bad_input_is_a_value_error_that_names_its_cause(call, words):
    with pytest.raises(ValueError, match=words) as caught:
        call()
    assert caught.value.code in ("invalid", "unreadable", "refused")


def test_no_value_anywhere_makes_it_panic():
    chance = random.Random(1)
    values = [None, True, -1, 0, 1, 3, 2**63, 2**70, 1e308, "", "x", b"\xff", [], [[]], [[9, 9]], [0, 1], {}, object()]
    puzzles = [skyqueen.read(FIVE), skyqueen.queens(1), skyqueen.queens(5), skyqueen.read("AAAB CCAB CDDB CDDD")]
    keys = ["size", "top", "givens", "parks", "boxes", "placed", "regions", "entries", "marks", "answer", "id"]
    calls = [
        lambda puzzle, value: skyqueen.read({**puzzle.to_dict(), chance.choice(keys): value}).check(timeout=1),
        lambda puzzle, value: getattr(puzzle, chance.choice(["check", "hint", "draw", "decode", "to"]))(value),
        lambda puzzle, value: puzzle.count(**{chance.choice(["limit", "timeout", "fundamental", "engine"]): value}),
        lambda puzzle, value: puzzle.draw(marked=value),
        lambda _, value: skyqueen.generate(4, **{chance.choice(["clues", "parks", "boxes", "seed", "exclude"]): value}),
    ]
    outcomes = set()
    with warnings.catch_warnings(action="ignore"):
        for _ in range(3000):
            try:
                chance.choice(calls)(chance.choice(puzzles), chance.choice(values))
                outcomes.add("answered")
            except (skyqueen.Invalid, skyqueen.Undecided, TypeError) as error:
                outcomes.add(type(error).__name__)
    assert outcomes >= {"answered", "Invalid", "TypeError"}


def test_the_last_of_several_boards_can_be_taken():
    reply = f"A try: {SOLVED[::-1]}.\nBetter: {SOLVED}."
    puzzle = skyqueen.read(FIVE)
    with pytest.raises(skyqueen.Invalid, match="last=True"):
        puzzle.check(reply)
    assert puzzle.check(reply, last=True) and puzzle.score(reply) == 1
    assert skyqueen.queens(3).score("<answer>no solution</answer>") == 1 and skyqueen.queens(3).score(None) == 0


def test_a_setters_wishes_are_passed_on():
    theme = "5:2/2/2/////////////////"
    made = next(skyqueen.generate(theme=theme, technique="naked-set", seed=1))
    assert made.to_dict()["top"][:3] == [2, 2, 2] and "naked-set" in made.grade().techniques
    alike = next(skyqueen.generate(pattern=made, seed=1)).to_dict()
    assert [clue > 0 for clue in alike["left"]] == [clue > 0 for clue in made.to_dict()["left"]]
    assert all(board.solve() for board in skyqueen.generate(8, kind="queens", placed=4, solvable=True, count=20))
