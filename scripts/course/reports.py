"""A student's marks, as a row of a spreadsheet, as feedback, and for Gradescope."""
from __future__ import annotations

import csv
import json
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from assignments import Assignment, Task
from grader import Verdict


@dataclass(frozen=True)
class TaskMark:
    task: Task
    verdicts: list[Verdict]
    remark: str = ""  # for the instructor to judge; it costs no points

    @property
    def points(self) -> int:
        """Rounded down, so that full marks mean every test."""
        return self.task.points * sum(not v.problem for v in self.verdicts) // len(self.verdicts)

    @property
    def notes(self) -> list[str]:
        """All but tests that simply failed."""
        notes = [self.remark, *(verdict.problem for verdict in self.verdicts)]
        return [f"task {self.task.number}: {note}" for note in dict.fromkeys(notes)
                if note not in ("", "failed", "was not tried")]

    @property
    def feedback(self) -> str:
        lines = [f"Note: it {self.remark}."] if self.remark else []
        for verdict in self.verdicts:
            lines.append(f"{verdict.test}: {(verdict.problem or 'passed').upper()}")
            if verdict.details:
                lines.append(textwrap.indent(verdict.details, "    "))
        return "\n".join(lines)


@dataclass(frozen=True)
class Report:
    student: str  # the folder's name, which need not be UTF-8
    marks: list[TaskMark]

    @property
    def name(self) -> str:
        text = self.student.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
        return re.sub(r"[\x00-\x1f\x7f]", "\ufffd", text)

    @property
    def points(self) -> int:
        return sum(mark.points for mark in self.marks)

    @property
    def out_of(self) -> int:
        return sum(mark.task.points for mark in self.marks)

    @property
    def notes(self) -> str:
        return "; ".join(note for mark in self.marks for note in mark.notes)


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    formula = re.match(r"\s*[=+\-@]", name)
    rewritten = re.fullmatch(r"\d[\d.,:eE+\-% ]*", name) and not re.fullmatch(r"[1-9]\d{,10}", name)
    return "'" + name if formula or rewritten else name


def write_csv(file: Path, assignment: Assignment, reports: list[Report]) -> None:
    with file.open("w", encoding="utf-8", newline="") as out:
        plain = csv.writer(out, lineterminator="\n")
        quoted = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
        tasks = [f"task_{task.number}" for task in assignment.tasks]
        plain.writerow(["student", "points", "out_of", *tasks, "notes"])
        for report in reports:
            # Where the comma is the decimal mark, spreadsheets split cells at a semicolon.
            writer = quoted if ";" in report.name + report.notes else plain
            writer.writerow([as_text(report.name), report.points, report.out_of,
                             *(mark.points for mark in report.marks), report.notes])


def write_feedback(folder: Path, assignment: Assignment, report: Report) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    summary = f"{report.name}: {report.points} of {report.out_of} points for {assignment.name}"
    sections, tests = [summary], []
    for mark in report.marks:
        title = f"{mark.task.number}. {mark.task.title}"
        sections.append(f"{title}: {mark.points} of {mark.task.points}\n"
                        + textwrap.indent(mark.feedback, "  "))
        tests.append({"name": title, "number": str(mark.task.number), "score": mark.points,
                      "max_score": mark.task.points, "output": mark.feedback,
                      "status": "passed" if mark.points == mark.task.points else "failed"})
    (folder / "feedback.txt").write_text("\n\n".join(sections) + "\n", "utf-8")
    results = {"score": report.points, "output": summary, "tests": tests}
    (folder / "results.json").write_text(json.dumps(results, indent=2) + "\n", "utf-8")
