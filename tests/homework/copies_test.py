"""A students' copy builds, fails its tests, and holds no answer."""
from __future__ import annotations

import json
import os
import re
import shlex
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterator

from assignments import ASSIGNMENTS, ROOT, Assignment
from grader import tests_of
from homework import find_body

# The same answers in other words. Each is somewhere in the project, which shows that it can match.
PARAPHRASES = {
    "ground": [r"mix\((glm::)?mix\([^;]*t\.x\)", r"mix\(p00, p10", r"b \* b - a \* c",
               r"h00 . h10 . h01 . h11", r"clamp\((ground\.)?ToGrid"],
    "camera": [r"glm::lookAt\(", r"glm::perspective\(", r"cross\(forward,", r"\(f \+ n\) /"],
    "animation": [r"mix\(from, to,", r"mix\(frames\[", r"% clip\.count", r"force / p\.weight"],
    "ai": [r"WrapAngle\(Bearing\([^;]*- (avatar\.)?yaw", r"&Rules::glareAngle", r"all_of\(row"],
}
RUN_OF_TOKENS = 14  # so many in a row from an answer are no accident
# Lines of the answers that a sheet or a blank gives on purpose.
GIVEN = r"for \(CellWalk .*|const Avatar& avatar = .*|static const std::vector<Row> rows = \{"


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    # With no display, `./run classic` builds and says so.
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run(command, text=True, env=environment, check=False,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def runs_of_tokens(text: str) -> set[tuple[str, ...]]:
    tokens = re.findall(r"\w+|\S", text)
    return set(zip(*(tokens[n:] for n in range(RUN_OF_TOKENS))))


def texts_in(folder: Path, pattern: str = "**/*") -> Iterator[tuple[Path, str]]:
    for file in filter(Path.is_file, folder.glob(pattern)):
        if b"\0" not in (data := file.read_bytes()):
            yield file, data.decode("utf-8", "replace")


def answer_runs(assignment: Assignment) -> set[tuple[str, ...]]:
    return {tokens for part in assignment.parts for task in part.tasks
            if task.function and not part.is_shader
            for piece in re.split(
                GIVEN, find_body((ROOT / part.file).read_text(), task.function)["body"])
            for tokens in runs_of_tokens(piece)}


class Copies(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)

    def copy_of(self, name: str) -> Path:
        copy = self.scratch / f"students' {name}"
        written = run(ROOT / "run", "homework", copy, *(["--only", name] * (name != "ground")))
        self.assertEqual(written.returncode, 0, written.stdout)
        return copy

    def test_no_file_holds_an_answer(self) -> None:
        project = "".join(text for folder in ("src", "shaders", "tests/homework/attempts")
                          for _, text in texts_in(ROOT / folder))
        for name, assignment in ASSIGNMENTS.items():
            answers, leaks = answer_runs(assignment), []
            for file, text in texts_in(self.copy_of(name)):
                leaks += [(file.name, " ".join(it)) for it in answers & runs_of_tokens(text)]
                leaks += [(file.name, it) for it in PARAPHRASES[name] if re.search(it, text)]
            with self.subTest(name):
                self.assertEqual(leaks, [])
                self.assertEqual([it for it in PARAPHRASES[name] if not re.search(it, project)], [])

    def test_each_sheet_has_its_tasks_their_points_and_two_pictures(self) -> None:
        for name, assignment in ASSIGNMENTS.items():
            copy = self.copy_of(name)
            sheet = (copy / "HOMEWORK.md").read_text()
            self.assertEqual(re.findall(r"(?m)^## (\d)\..*\((\d+) points\)$", sheet),
                             [(str(task.number), str(task.points)) for task in assignment.tasks])
            pictures = re.findall(r"!\[[^]]*\]\((.*?)\)", sheet)
            self.assertEqual([(copy / picture).is_file() for picture in pictures], [True, True])

    def test_the_walk_through_names_only_what_the_copy_has(self) -> None:
        for name in ASSIGNMENTS:
            copy = self.copy_of(name)
            page = (copy / "docs/classic.md").read_text()
            files = re.findall(r"`(\w+/[\w./]+)[` ]", page)
            with self.subTest(name):
                self.assertEqual([file for file in files if not any(copy.glob(f"**/{file}"))], [])
                self.assertNotRegex(page, r"[^[]Architecture")
                self.assertEqual([file.name for file, text in texts_in(copy, "docs/*.md")
                                  if "build/forge" in text], [])

    def test_the_ground_copy_refuses_an_instructors_command_before_it_builds(self) -> None:
        copy = self.copy_of("ground")
        for command in ("mark", "homework", "bench", "web", "windows", "package"):
            refused = run(copy / "run", command)
            self.assertNotEqual(refused.returncode, 0)
            self.assertIn(f"a students' copy has no {command}", refused.stdout)
        self.assertFalse((copy / "build").exists())

    def test_the_ground_copy_hides_only_the_other_assignments_answers(self) -> None:
        book = (self.copy_of("ground") / "src/lecture/source_book.cpp").read_text()
        self.assertEqual([name for name in ASSIGNMENTS if f'"{name}"}}' in book],
                         ["camera", "animation", "ai"])

    def test_a_folder_in_use_is_left_alone(self) -> None:
        (self.scratch / "notes.txt").write_text("mine")
        self.assertIn("is not empty", run(ROOT / "run", "homework", self.scratch).stdout)
        self.assertIn("'camera'", run(ROOT / "run", "homework", "new", "--only", "sky").stdout)
        self.assertEqual(os.listdir(self.scratch), ["notes.txt"])

    def test_each_copy_builds_its_tests_and_the_classic_program(self) -> None:
        def build(name: str) -> tuple[str, str]:
            copy = self.copy_of(name)
            return run(copy / "run", "test").stdout, run(copy / "run", "classic").stdout

        with ThreadPoolExecutor(2) as pool:
            outputs = list(pool.map(build, ASSIGNMENTS))
        for assignment, (tests, classic) in zip(ASSIGNMENTS.values(), outputs):
            marked = sum(len(tests_of(p, task)) for p in assignment.parts for task in p.tasks)
            summary = re.search(r"\d+ passed, (\d+) failed", tests)
            self.assertGreaterEqual(int(summary[1]) if summary else 0, marked, tests)
            self.assertIn("build/classic is built", classic)

    def test_what_the_ground_copy_changes_in_the_full_game_compiles(self) -> None:
        copy, ground = self.copy_of("ground"), ASSIGNMENTS["ground"]
        configured = run("cmake", "-S", copy, "-B", copy / "build")
        self.assertEqual(configured.returncode, 0, configured.stdout)
        units = json.loads((copy / "build/compile_commands.json").read_text())
        commands = {Path(unit["file"]): shlex.split(unit["command"]) for unit in units}
        for file in (*ground.handouts, *(edit.file for edit in ground.edits)):
            if file.endswith(".cpp"):
                compiled = run(*commands[copy / file], "-fsyntax-only")
                self.assertEqual(compiled.returncode, 0, compiled.stdout)
