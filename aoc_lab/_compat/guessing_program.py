"""Check a reader's program: one run on a grid serves both parts."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from aoc_helpers import InputError
from aoc_lab._check.diagnose import diagnose
from aoc_lab._check.outcome import NO_NUMBER, Outcome
from aoc_lab._check.program.borrow import Borrowed
from aoc_lab._check.program.ran import Ran
from aoc_lab._check.program.run import execute
from aoc_lab._check.realistic_grids import probes_like
from aoc_lab._check.report import Report
from aoc_lab._check.trials import Form, Own, Question, likely_frame
from aoc_lab._compat.answer_layout import Layout, Sample, find_layout
from aoc_lab._compat.answer_numbers import Number, by_slot, numbers_in, numbers_matching

QUICK = 600  # Characters in a grid that no solver should need long for.
PAIR = re.compile(r"\d,\d\d?\D?$")
MISSING_FILE = re.compile(r"(?i)no such file|FileNotFound|NoSuchFile|ENOENT|cannot find the file")
MISSING_MODULE = re.compile(r"No module named|Cannot find (module|package)")
HOW_TO_FEED = (
    "If it opens a file, name that file with --reads PATH. If it takes a file's name as an "
    "argument, put {} there."
)
NOT_PRINTED = "If the program does print one, point it out with --part and --answer-pattern."
UNCLEAR = (
    "It is not clear which number is the answer. Give --part, and --answer-pattern with a regular "
    r"expression whose first group is the answer, such as 'total: (\d+)'."
)


@dataclass
class Program:
    """A command, and what it did with each grid."""

    command: Sequence[str]
    timeout: float
    parts: Sequence[int] = (1, 2)
    pattern: re.Pattern[str] | None = None
    reads: Borrowed | None = None
    progress: Callable[[], object] = lambda: None
    layout: Layout = Layout({})
    runs: dict[tuple[str, bool], Ran] = field(default_factory=dict)

    def run(
        self, text: str, again: bool = False, enough: Callable[[str], bool] | None = None
    ) -> Ran:
        if ran := self.runs.get((text, again)):
            return ran
        if self.reads:
            self.reads.put(text)
        ran = execute(self.command, text, self._limit(text), enough)
        if self.reads:
            ran = replace(ran, read=self.reads.was_read() or ran.read)
        if not (ran.stopped and enough and enough(ran.printed)):  # Cut short, it serves one part.
            self.runs[text, again] = ran
        self.progress()
        return ran

    def numbers(self, ran: Ran | str) -> list[Number]:
        # Some programs print through a logger, and so to standard error.
        output = (
            ran if isinstance(ran, str) else ran.printed or (ran.complaints if ran.clean else "")
        )
        if self.pattern:
            return numbers_matching(self.pattern, output, 0 if self.parts[1:] else self.parts[0])
        if any(PAIR.search(each.printed[-20:]) for each in self.runs.values()):
            output = output.replace(",", ", ")  # The answers are a pair, so 25,144 is two numbers.
        return numbers_in(output)

    def solve(self, question: Question) -> Outcome:
        def enough(printed: str) -> bool:
            return self._answer(self.numbers(printed), question, clean=False) is not None

        # Once it is known to hang, as in an unfinished part 2, do not wait for it to end.
        hangs = any(ran.stopped for ran in self.runs.values())
        ran = self.run(question.text, question.again, enough if hangs else None)
        if (number := self._answer(self.numbers(ran), question, ran.clean)) is not None:
            return Outcome(number)
        if question.part not in self.layout.found and self.layout.found and self._ends_well():
            return Outcome(problem=NO_NUMBER)  # A crash in one part is none in an unwritten other.
        return ran.failure()

    def _answer(self, numbers: list[Number], question: Question, clean: bool) -> float | None:
        """After a crash or a hang, a number counts only if it is right or has the part's label."""
        column = self.layout.found.get(question.part)
        if column is None:  # If no sample ended well, nothing is known of how it prints.
            seen = clean and not self.layout.found and not self.layout.unclear
            return next((n.value for n in numbers if seen and n.value == question.expected), None)
        number = by_slot(numbers).get(column.slot)
        if number and (clean or number.label or number.value == question.expected):
            return number.value
        return None

    def _ends_well(self) -> bool:
        return any(ran.clean for ran in self.runs.values())

    def _limit(self, text: str) -> float:
        """After one time-out, a small grid gets only as long as small grids have needed."""
        if len(text) > QUICK or not any(ran.stopped for ran in self.runs.values()):
            return self.timeout
        ended = [r.seconds for (t, _), r in self.runs.items() if len(t) <= QUICK and not r.stopped]
        return min(self.timeout, self.timeout / 10 + 4 * max(ended, default=self.timeout / 30))


def check_program(
    puzzle: str, program: Program, own: Own | None, irregular: bool, realistic: bool
) -> list[Report]:
    """A report for each part. It is an InputError if the program takes no notice of the grid."""
    samples = _learn_layout(puzzle, program, own)
    _require_notice(program, samples)
    if program.layout.unclear and not set(program.parts) & set(program.layout.found):
        example = next(ran for ran in program.runs.values() if ran.clean)
        raise InputError(f"{UNCLEAR} {example.failure().detail}")
    reports = [
        diagnose(puzzle, part, program.solve, own, irregular, realistic) for part in program.parts
    ]
    return [_with_reading(report, program) for report in reports]


def _learn_layout(puzzle: str, program: Program, own: Own | None) -> list[Sample]:
    """Run a few grids, written in other ways if need be, until some number follows an answer."""
    first = {own.grid: program.run(own.saved)} if own else {}
    plain, tried = Form.of(own), []
    bare = Form(final_newline=False)
    for form in dict.fromkeys([plain, replace(plain, frame=likely_frame(puzzle, own)), bare]):
        runs = dict(first)
        for grid in probes_like(puzzle, own.grid if own else None):
            runs[grid] = program.run(form.write(puzzle, grid))
            if hung := runs[grid].stopped:
                break
        samples = [Sample(grid, program.numbers(ran), ran.clean) for grid, ran in runs.items()]
        tried.append((find_layout(puzzle, samples, program.parts), samples))
        if hung or _merit(*tried[-1]) == (True, len(samples)):
            break
    program.layout, samples = max(tried, key=lambda each: _merit(*each))
    return samples


def _merit(layout: Layout, samples: list[Sample]) -> tuple[bool, int]:
    follows = any(column.follows for column in layout.found.values())
    return follows, sum(bool(sample.numbers) for sample in samples)


def _require_notice(program: Program, samples: list[Sample]) -> None:
    runs = list(program.runs.values())
    if any(ran.read for ran in runs) or any(c.varies for c in program.layout.found.values()):
        return
    last = runs[-1]
    if last.status and MISSING_FILE.search(last.complaints):
        raise InputError(f"The program never read the grid. {HOW_TO_FEED} {last.failure().detail}")
    if last.status and MISSING_MODULE.search(last.complaints):
        raise InputError(
            "The program lacks a package. Name the interpreter that you run it with, as in "
            f"-- venv/bin/python day10.ipynb. {last.failure().detail}"
        )
    printed = {tuple(n.value for n in s.numbers if not n.timer) for s in samples}
    answers = printed if not program.layout.found else {()}
    if not all(ran.clean for ran in runs) or len(answers) > 1:
        return
    if not program.reads and not any("{}" in word for word in program.command):
        raise InputError(
            f"The program takes no notice of the grid on standard input. {HOW_TO_FEED}"
        )
    # A starter that prints 0 or nothing has simply not solved the puzzle yet.
    if any(column.last.value for column in program.layout.found.values()):
        given = program.reads.path if program.reads else "the file {}"
        raise InputError(
            f"The program takes no notice of the grid: it never read {given}, and always prints "
            "the same. Give --reads the very path that it opens, as seen from this folder."
        )


def _with_reading(report: Report, program: Program) -> Report:
    """The report, saying where in the output its answer was looked for."""
    layout, notes = program.layout, list(report.notes)
    if not report.answered:
        cause = UNCLEAR if layout.unclear else NOT_PRINTED
        return replace(report, cause=cause, got=None, detail="" if layout.found else report.detail)
    if not (layout.found or program.reads or any(ran.read for ran in program.runs.values())):
        notes.append(f"It does not seem to have read the grid. {HOW_TO_FEED}")
    if (column := layout.found.get(report.part)) and not report.problem:
        notes.append(f"Its answer was read from {_place(column.last, column.slot[1])}.")
        alone = all(other is column for other in layout.found.values())
        if alone and column.follows not in (0, report.part) and not column.last.label:
            notes.append(f"It answers part {column.follows}. If it is meant to, check that part.")
    if layout.guessed == report.part:
        notes.append(f"That was taken for part {report.part}. If it is not, give --part.")
    return replace(report, notes=notes)


def _place(number: Number, nth: int) -> str:
    """The line, with N for the number, whose value belongs to some other grid."""
    digits = "[,]?".join(map(re.escape, str(number.value)))
    line = re.sub(rf"(?<![\d.]){digits}(?!\d)(?!.*(?<![\d.]){digits}(?!\d))", "N", number.line)
    if line != "N":
        return f'the N in lines like "{line[:100]}"'
    which = {0: "the first", 1: "the second", -1: "the last", -2: "the last but one"}
    return f"{which.get(nth, 'a later')} line that is just a number"
