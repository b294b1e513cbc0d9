"""The numbers in a program's output, each with what is needed to find it in another run."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

_NUMBER = re.compile(
    r"(?:(?<![\w-])-|(?<![\w.]))(?:\d{1,3}(?:,\d{3})+(?![\d,]*\d)|\d{1,30}(?:\.\d+)?(?:e-?\d+)?)"
    r"(?!\w)"
)
_NOT_AN_ANSWER = re.compile(
    r"(?i)\d[\d.]*(?:e-\d+)? ?(?:(?:milli|micro|nano)?seconds?|[mnuµμ]?s(?:ecs?)?)\b"
    r"|\d+:\d\d:[\d.,]+|\bday[ _-]?10\b|\bnp\.\w+"
)
_LABEL = re.compile(
    r"(?i)(?<![a-z])(?:(?:part(?:ie|e)?|teil|star|task|puzzle|problem)[ _#-]?|p|pt|answer_?|ans)"
    r"([12])(?!\d)"
    r"|(?<![a-z])part[ _-]?(one|two|a|b|ii?)\b"
)
_PARTS = {"1": 1, "one": 1, "a": 1, "i": 1, "2": 2, "two": 2, "b": 2, "ii": 2}
_ONLY_JOINS = re.compile(r"(?i)(?:[\W_]|answer|result|solution|is)*")
_TIMER = re.compile(r"(?i)\b(?:(?:run)?time|took|elapsed|duration|millis)\b[^#]*$")
LOG = 8  # More lines of one kind than this are a log, of which only the ends are read.

Slot = tuple[str, int]  # A lead-in, and which of the numbers that have it: 0, 1, or -1 for last.


@dataclass(frozen=True)
class Number:
    value: float
    lead_in: str  # The line before it, with # for each number.
    line: str
    label: int = 0  # The part that the output says it belongs to.
    outright: bool = False  # Nothing of substance stands between the label and it.

    @property
    def timer(self) -> bool:
        # A half is what an odd length gives when it is halved.
        return bool(_TIMER.search(self.lead_in)) or (2 * self.value) % 1 != 0


def numbers_in(output: str) -> list[Number]:
    heading = 0
    found: list[Number] = []
    for line in _thinned(output):
        text = " ".join(_NOT_AN_ANSWER.sub(" ", line[:300]).split())
        numbers = list(_on_line(text, line.strip(), heading))
        found += numbers
        if labels := list(_LABEL.finditer(text)):
            bare = not numbers and _ONLY_JOINS.fullmatch(text[labels[-1].end() :])
            heading = _part(labels[-1]) if bare else 0
        elif numbers:
            heading = 0
    return found


def numbers_matching(pattern: re.Pattern[str], output: str, part: int) -> list[Number]:
    """Only what the pattern's first group holds. If one part is checked, they are for that."""
    found = []
    for match in pattern.finditer(output):
        if number := _NUMBER.search(match[1] or ""):
            before = output[: match.start(1)].rpartition("\n")[2]
            line = before + output[match.start(1) :].partition("\n")[0]
            label = part or next(map(_part, reversed([*_LABEL.finditer(before)])), 0)
            found.append(Number(_value(number[0]), f"{label}", line.strip(), label, bool(label)))
    return found


def by_slot(numbers: list[Number]) -> dict[Slot, Number]:
    """Each number under two slots, counted from the first and from the last with its lead-in."""
    totals, seen = Counter(number.lead_in for number in numbers), Counter[str]()
    slots = {}
    for number in numbers:
        nth = seen[number.lead_in]
        slots[number.lead_in, nth] = slots[number.lead_in, nth - totals[number.lead_in]] = number
        seen[number.lead_in] += 1
    return slots


def _thinned(output: str) -> list[str]:
    lines, kinds = output.splitlines(), defaultdict(list)
    for index, line in enumerate(lines):
        kinds[re.sub(r"[-\d\s]+", " ", line)[:20]].append(index)
    kept = {index for kind in kinds.values() for index in kind[:LOG] + kind[-LOG:]}
    return [lines[index] for index in sorted(kept)]


def _on_line(text: str, line: str, heading: int) -> Iterator[Number]:
    labels = list(_LABEL.finditer(text))
    # Letters in place of the labels' digits keep every position, and tell the labels apart.
    text = _LABEL.sub(lambda label: label[0].replace("1", "A").replace("2", "B"), text)
    matches = list(_NUMBER.finditer(text))
    if labels and matches and matches[0].end() <= labels[0].start() <= labels[-1].end():
        # As in "510 (part 1), 1058 (part 2)", where a label does not own what follows it.
        labels = [] if matches[-1].end() <= labels[-1].start() else labels
    for match in matches:
        label = next((each for each in reversed(labels) if each.end() <= match.start()), None)
        part, since = (_part(label), label.end()) if label else (heading, 0)
        outright = bool(part and _ONLY_JOINS.fullmatch(text[since : match.start()]))
        lead_in = f"{heading or ''}{_NUMBER.sub('#', text[: match.start()]).strip()}"
        yield Number(_value(match[0]), lead_in, line, part, outright)


def _part(label: re.Match[str]) -> int:
    return _PARTS[(label[1] or label[2]).lower()]


def _value(text: str) -> float:
    digits = text.replace(",", "")
    if digits.lstrip("-").isdigit():
        return int(digits)
    return int(float(digits)) if float(digits).is_integer() else float(digits)
