import io
import itertools
import pickle
from types import SimpleNamespace

import numpy
import pytest
from pysat.card import CardEnc, EncType
from pysat.formula import CNF, And, Atom, CNFPlus, IDPool, Or
from pysat.solvers import Cadical153

import skyqueen

BOARD = skyqueen.queens(6)
NUMBERING = "10*r + c"


def queens_by_pysat(*, with_diagonals=True):
    """As a student would write it, with PySAT's helpers."""
    cells = list(itertools.product(range(1, 7), repeat=2))
    helpers = IDPool(start_from=100)
    formula = CNF()
    lines = [(lambda r, _: r, CardEnc.equals), (lambda _, c: c, CardEnc.equals)]
    diagonals = [(lambda r, c: r + c, CardEnc.atmost), (lambda r, c: r - c, CardEnc.atmost)]
    for line_of, encode in lines + diagonals * with_diagonals:
        for line in {line_of(*cell) for cell in cells}:
            variables = [10 * r + c for r, c in cells if line_of(r, c) == line]
            formula.extend(encode(variables, vpool=helpers, encoding=EncType.seqcounter))
    return formula


def test_a_right_formula_is_correct_in_every_form(tmp_path):
    formula = queens_by_pysat()
    path = tmp_path / "queens.cnf"
    formula.to_file(path)
    text = path.read_text()
    lists = [formula.clauses, [numpy.array(clause) for clause in formula], map(tuple, formula.clauses)]
    for form in [formula, SimpleNamespace(clauses=formula.clauses), path, text, io.StringIO(text), *lists]:
        verdict = BOARD.check(formula=form, numbering=NUMBERING)
        assert verdict and (verdict.admits, verdict.loses, verdict.clauses) == (None, None, [])
    with pytest.raises(skyqueen.Invalid, match="pass its pathlib"):
        BOARD.check(formula=str(path))


def test_our_own_formula_is_correct_by_the_default_numbering():
    puzzle = skyqueen.read("5:3//2/2//////3/2//2//2////4/2")
    assert puzzle.check(formula=puzzle.clauses(loose=True)).status == "correct"


def test_a_missing_rule_admits_a_board():
    verdict = BOARD.check(formula=queens_by_pysat(with_diagonals=False), numbering=NUMBERING)
    assert not verdict and verdict.loses is None
    assert BOARD.check(verdict.admits).status == "wrong" and "diagonal" in verdict.violations[0].text
    assert "admits a board" in verdict._repr_html_()


def test_a_clause_too_many_loses_a_solution():
    clauses = [*queens_by_pysat().clauses, [-12]]
    verdict = BOARD.check(formula=clauses, numbering=NUMBERING)
    assert (verdict.status, verdict.admits, verdict.loses) == ("wrong", None, [1, 3, 5, 0, 2, 4])
    assert [(culprit.line, culprit.clause) for culprit in verdict.clauses] == [(len(clauses), [-12])]
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_a_nested_formula_is_taken_whole():
    nested = And(Or(And(Atom(1), Atom(2)), And(Atom(1), Atom(3))), Or(Atom(2), Atom(3)))
    assert skyqueen.queens(1).check(formula=nested)


def test_a_wrong_header_is_a_note():
    assert [note.code for note in skyqueen.queens(1).check(formula="p cnf 1 2\n1 0\n").notes] == ["form"]


def test_a_model_is_decoded_with_any_helpers_or_none():
    with Cadical153(bootstrap_with=queens_by_pysat()) as solver:
        solver.solve()
        model = solver.get_model()
    queens = BOARD.decode(model, numbering=NUMBERING)
    assert BOARD.check(queens) and len(model) > 100
    assert BOARD.decode([literal for literal in model if 0 < literal < 100], numbering=NUMBERING) == queens
    assert BOARD.decode(6 * row + column + 1 for row, column in enumerate(queens)) == queens


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: BOARD.check([0] * 6, formula=[[1]]), "without an answer"),
        (lambda: BOARD.check(None, formula=[[1]]), "without an answer"),
        (lambda: BOARD.check(numbering=NUMBERING), "none was given"),
        (lambda: BOARD.check(formula=[[1]], numbering="10r"), "numbering"),
        (lambda: BOARD.check(formula=[[1, 0]]), "clause 1"),
        (lambda: BOARD.check(formula="p cnf 1 1\nx 0"), "line 2"),
        (lambda: BOARD.check(formula=CNFPlus(from_string="p cnf+ 2 1\n1 2 <= 1")), "atmosts"),
        (lambda: BOARD.decode([11, 22, 33, 44, 55, 66], numbering=NUMBERING), "is no solution.*diagonal"),
    ],
)
def test_a_bad_request_names_its_cause(call, words):
    with pytest.raises(skyqueen.Invalid, match=words):
        call()
