"""Each task's tests pass different right answers, and fail the usual wrong ones."""
from __future__ import annotations

import os
import re
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from assignments import ASSIGNMENTS, ROOT, Assignment, Part, Task
from grader import Grader, Program, Verdict
from homework import find_body, with_body, write_copy

ATTEMPTS = ROOT / "tests/homework/attempts"
CHOICE = r'(Way|Mistake)\("([^"]+)"\)'


def attempt_at(assignment: Assignment, task: Task) -> str:
    if not task.function:
        return (ATTEMPTS / f"{task.tag}.h").read_text()
    return find_body((ATTEMPTS / f"{assignment.name}.h").read_text(), task.function)["body"]


def filled_in(assignment: Assignment, file: str, text: str) -> str:
    for task in (task for part in assignment.parts if part.file == file for task in part.tasks):
        attempt = attempt_at(assignment, task)
        text = with_body(text, task.function, attempt) if task.function else attempt
    return text if file.endswith(".vert") else (ATTEMPTS / "choice.h").read_text() + text


def first_problem(program: Program, task: Task, choice: str) -> Verdict | None:
    shader = program.folder / program.part.file
    text = shader.read_text()
    if program.part.is_shader:
        shader.write_text(re.sub(CHOICE, lambda found: str(found[2] == choice).lower(), text))
    problem = next((v for v in program.run(task, {"ATTEMPT": choice}) if v.problem), None)
    shader.write_text(text)
    return problem


class Attempts(unittest.TestCase):
    def test_right_answers_pass_and_wrong_ones_fail(self) -> None:
        parts = [(it, part) for it in ASSIGNMENTS.values() for part in it.parts]
        with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
            for assignment in ASSIGNMENTS.values():
                write_copy(assignment, Path(scratch, assignment.name))
            grader = Grader((part for _, part in parts), Path(scratch), pool)
            faults = pool.map(lambda pair: self.faults_of(grader, *pair), parts)
            self.assertFalse("\n".join(fault for some in faults for fault in some))

    @staticmethod
    def faults_of(grader: Grader, assignment: Assignment, part: Part) -> list[str]:
        faults = []
        blank = (grader.scratch / assignment.name / part.file).read_text()
        with grader.build(part, blank.encode()) as program:
            faults += [f"'{verdict.test}' does not fail as the copy comes: {verdict.problem}"
                       for task in part.tasks for verdict in program.run(task)
                       if verdict.problem != "failed"]

        with grader.build(part, filled_in(assignment, part.file, blank).encode()) as program:
            for task in part.tasks:
                choices = re.findall(CHOICE, attempt_at(assignment, task))
                kinds = {name: kind for kind, name in choices}
                right = ["", *(name for name in kinds if kinds[name] == "Way")]
                wrong = [name for name in kinds if kinds[name] == "Mistake"]
                if len(right) < 2 or len(wrong) < 4:
                    faults.append(f"[{task.tag}] has too few attempts")
                for name in right:
                    if problem := first_problem(program, task, name):
                        faults.append(f"[{task.tag}] refuses the right way '{name}': {problem}")
                for name in wrong:
                    # By a check that shows its values. A crash would teach nothing.
                    problem = first_problem(program, task, name)
                    if problem is None or "with expansion" not in problem.details:
                        faults.append(f"[{task.tag}] does not show the mistake '{name}': {problem}")
                print(f"[{task.tag}] tried {len(right)} right answers and {len(wrong)} wrong ones")
        return faults
