"""./run mark, on a class in which everything goes wrong."""
from __future__ import annotations

import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from assignments import ROOT
from homework import with_body
from reports import as_text

CAMERA, BILLBOARD = "src/classic/camera.h", "src/engine/billboard.h"


def facing(body: str) -> dict[str, str]:
    return {BILLBOARD: with_body((ROOT / BILLBOARD).read_text(), "Axes Facing(", body)}


def right(*files: str) -> dict[str, str]:
    return {file: (ROOT / file).read_text() for file in files}


# Each student's files, their points, and a piece of their notes. Most hand in task 3 alone.
CLASS: dict[str, tuple[dict[str, str], int, str]] = {
    "Zoë, O'Neil": (right(CAMERA, BILLBOARD), 100, "task 1: calls lookAt"),
    "=1+1": (right(BILLBOARD), 20, "task 1: is missing"),
    "unzipped": ({f"hw/{BILLBOARD}": right(BILLBOARD)[BILLBOARD]}, 20, ""),
    "no compile": ({**right(CAMERA), **facing("return {")}, 80, "task 3: does not compile"),
    "crashes": (facing("if (camera.up.x > 0) *static_cast<volatile int*>(nullptr) = 0;\n"
                       "const Vec3 f = Unit(camera.lookAt - camera.eye);\n"
                       "const Vec3 r = Unit(cross(f, camera.up));\n"
                       "return {r, cross(r, f)};"), 15, "task 3: crashed"),
    "loops": (facing("for (volatile int n = 0;; n = 0) {}"), 0, "task 3: ran out of time"),
    "eats memory": (facing("for (std::vector<std::vector<char>> all;;) all.emplace_back(1 << 24);"),
                    0, "task 3: ran out of memory"),
    "prints": (facing('for (;;) std::printf("%9999s", "");'), 0, "task 3: wrote more than"),
    "exits": (facing("std::exit(0);"), 0, "task 3: ended early"),
    "edits the tests": ({**facing("return {};"), "tests/core/facing_test.cpp": "int main() {}",
                         "tests/catch.h": "#define REQUIRE(...)", "run": "touch ran"}, 0, ""),
    "nothing": ({}, 0, "task 3: is missing"),
}


def mark(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([ROOT / "run", "mark", *arguments], text=True, capture_output=True,
                          check=False)


def contents(folder: Path) -> dict[Path, tuple[int, bytes]]:
    return {file: (file.lstat().st_mtime_ns, file.read_bytes() if file.is_file() else b"")
            for file in folder.rglob("*")}


class Marker(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.copies, self.table = Path(scratch.name, "class"), Path(scratch.name, "marks.csv")
        self.feedback = Path(scratch.name, "marks-feedback")
        for student, (files, _, _) in CLASS.items():
            (self.copies / student).mkdir(parents=True)
            for file, text in files.items():
                (self.copies / student / file).parent.mkdir(parents=True, exist_ok=True)
                (self.copies / student / file).write_text(text)

    def test_each_copy_loses_only_its_own_points(self) -> None:
        odd = self.copies / os.fsdecode(b"caf\xe9")
        odd.mkdir()
        os.mkfifo(odd / "camera.h")
        (odd / "billboard.h").symlink_to(ROOT / BILLBOARD)
        before = contents(self.copies)
        marked = mark(self.copies, "--only", "camera", "--csv", self.table)
        self.assertEqual(marked.returncode, 0, marked.stderr)
        self.assertIn("[12/12]", marked.stderr)
        self.assertEqual(contents(self.copies), before)

        header, *lines = csv.reader(self.table.read_text("utf-8").splitlines())
        self.assertEqual(header, "student points out_of task_1 task_2 task_3 notes".split())
        rows = {line[0]: line[1:] for line in lines}
        self.assertEqual(rows["no compile"][:5], ["80", "100", "40", "40", "0"])
        self.assertEqual(rows["caf\ufffd"][0], "0")
        self.assertIn("task 3: is not a plain file", rows["caf\ufffd"][-1])
        for student, (_, points, note) in CLASS.items():
            with self.subTest(student):
                row = rows["'=1+1" if student == "=1+1" else student]
                self.assertEqual(row[:2], [str(points), "100"])
                self.assertIn(note, row[-1])
                results = json.loads((self.feedback / student / "results.json").read_text())
                self.assertEqual(results["score"], points)
                self.assertEqual(sum(test["score"] for test in results["tests"]), points)
        for student, words in (("edits the tests", "right should be (1, 0, 0), but is (0, 0, 0)"),
                               ("no compile", f"{BILLBOARD}:")):
            self.assertIn(words, (self.feedback / student / "feedback.txt").read_text("utf-8"))

    def test_it_writes_over_no_marks_and_into_no_copy(self) -> None:
        self.table.write_text("changed by hand")
        for folder, table, words in ((self.copies, self.table, "--force"),
                                     (self.copies, self.copies / "loops/a.csv", "student's copy"),
                                     (self.copies, self.feedback / "a.csv", "cannot be written"),
                                     (self.copies / "nothing", self.table, "no subfolders"),
                                     (self.table, self.table, "not a folder")):
            refused = mark(folder, "--csv", table)
            self.assertEqual(refused.returncode, 1)
            self.assertIn(words, refused.stderr)
        self.assertEqual(self.table.read_text(), "changed by hand")

    def test_a_name_stays_text_in_a_spreadsheet(self) -> None:
        for name in ("=A1", "+1", "-x", "@me", " =1", "007", "1e5", "3-4", "1234567890123456"):
            self.assertEqual(as_text(name), "'" + name)
        for name in ("Ann-Marie", "a=b", "20261234", "2nd try"):
            self.assertEqual(as_text(name), name)
