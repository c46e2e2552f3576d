"""The verifier: a SAT solver on a genre's cell-level formula. It knows nothing of pieces."""

from collections.abc import Iterator

from pysat.solvers import Cadical195

from kugiri.core.answer import Answer
from kugiri.core.formula import Formula
from kugiri.core.puzzle import Puzzle
from kugiri.logic.deadline import Deadline
from kugiri.logic.verdict import Verdict, judge

# CaDiCaL cannot be interrupted from Python, so it searches in slices with the clock read between.
_CONFLICTS_A_SLICE = 1000


def verify(puzzle: Puzzle, *, time_limit: float | None = None, count: int | None = None) -> Verdict:
    """The same verdict as `solve` gives, by SAT alone."""
    deadline = Deadline(time_limit)
    return judge(models(puzzle.genre.encode(puzzle), deadline), count)


def models(formula: Formula, deadline: Deadline) -> Iterator[Answer]:
    """Every answer of a formula, once each."""
    with Cadical195(bootstrap_with=formula.clauses) as solver:
        stuck_before = False
        while True:
            deadline.check()
            solver.conf_budget(_CONFLICTS_A_SLICE)
            outcome = solver.solve_limited()
            if outcome is False:
                return
            if outcome:
                true = [
                    literal for literal in solver.get_model()[: formula.deciding] if literal > 0
                ]
                yield formula.read(true)
                solver.add_clause([-variable for variable in true])
            elif not stuck_before:
                stuck_before = True
                solver.append_formula(formula.lemmas())
