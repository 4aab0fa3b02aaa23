"""Builds one file of a student's into the project's own tests, and runs them.

Everything else in the test program is the project's, so a broken file costs only its own tasks.
"""
from __future__ import annotations

import os
import re
import shutil
import signal
import tempfile
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Iterator, Mapping

from assignments import HANDOUT, ROOT, Part, Task, source_of
from limits import Limits, Outcome, run_limited

OUR_BUILD = Limits(cpu_seconds=300, memory_mib=8192, file_mib=1024)
BUILD = Limits(cpu_seconds=30, memory_mib=2048)
TEST = Limits(cpu_seconds=5, memory_mib=512)
SHADER_TEST = Limits(cpu_seconds=5, memory_mib=2048)  # Mesa and its compiler take most of that

COMPILER = [os.environ.get("CXX", "c++"), "-std=c++20", "-O0", "-w", "-ffp-contract=off",
            "-D_GLIBCXX_ASSERTIONS", '-DBLINDSIDE_SOURCE_DIR="."', "-Isrc", "-Itests"]
LIBRARY_HEADERS = ("algorithm any cmath functional map memory optional span sstream variant vector"
                   " glm/glm.hpp glm/gtc/matrix_transform.hpp catch.h").split()


class SetupError(Exception):
    """The project's own code does not build here, which is no student's fault."""


class Unmarkable(Exception):
    """A student's file cannot be tested at all."""


@dataclass(frozen=True)
class Verdict:
    test: str
    problem: str = ""  # none if it passed
    details: str = ""


def tests_of(part: Part, task: Task) -> list[str]:
    text = source_of(part.tests).read_text("utf-8")
    cases = re.findall(r'TEST_CASE\("([^"]+)",\s*"([^"]+)"\)', text)
    return [name for name, tags in cases if f"[{task.tag}]" in tags]


def excerpt(text: str) -> str:
    return "\n".join(line[:160] for line in text.strip().splitlines()[:25])


def judge(test: str, outcome: Outcome, limits: Limits) -> Verdict:
    # Catch2 rules off its banner and the test's name with dots, and its totals with equals signs.
    details = excerpt(outcome.output.rpartition("." * 79)[2].partition("=" * 79)[0])
    if outcome.status == 0 and "All tests passed" in outcome.output:
        return Verdict(test)
    if outcome.out_of_time or outcome.status == 128 + signal.SIGXCPU:
        return Verdict(test, "ran out of time")
    if "bad_alloc" in outcome.output:
        return Verdict(test, f"ran out of memory ({limits.memory_mib} MiB)")
    if outcome.status == -signal.SIGXFSZ:
        return Verdict(test, f"wrote more than {limits.file_mib} MiB")
    if outcome.status < 0 or "fatal error condition" in outcome.output:
        return Verdict(test, "crashed", details or signal.strsignal(abs(outcome.status)) or "")
    return Verdict(test, "failed" if "FAILED" in outcome.output else "ended early", details)


@dataclass(frozen=True)
class Program:
    part: Part
    folder: Path

    def run_test(self, test: str, variables: Mapping[str, str] | None = None) -> Verdict:
        """Each test has a process of its own, so a crash costs one test."""
        command, limits = ["./program", "--abort", test.replace(",", "\\,")], TEST
        if self.part.is_shader:
            command = ["bash", str(ROOT / "scripts/isolated.sh"), "--display", *command]
            variables, limits = {"LP_NUM_THREADS": "0"}, SHADER_TEST
        try:
            return judge(test, run_limited(command, self.folder, limits, variables), limits)
        except OSError as error:
            return Verdict(test, "could not be run", str(error))

    def run(self, task: Task, variables: Mapping[str, str] | None = None) -> Iterator[Verdict]:
        stuck = False
        for test in tests_of(self.part, task):
            verdict = Verdict(test, "was not tried") if stuck else self.run_test(test, variables)
            stuck = stuck or verdict.problem == "ran out of time"
            yield verdict


class Grader:
    def __init__(self, parts: Iterable[Part], scratch: Path, pool: Executor) -> None:
        """Compiles what all copies have in common."""
        self.scratch = scratch
        self.project = scratch / "project"
        for folder in ("src/base", "src/engine", "src/game", "src/classic", "shaders/classic",
                       "tests/core", "tests/shader"):
            shutil.copytree(ROOT / folder, self.project / folder)
        for header in ROOT.glob("tests/*.h"):
            shutil.copy(header, self.project / "tests")
        shutil.copytree(HANDOUT, self.project, dirs_exist_ok=True)

        self.header = scratch / "libraries.h"
        self.header.write_text("".join(f"#include <{name}>\n" for name in LIBRARY_HEADERS))
        self.compile_ours(["-x", "c++-header", str(self.header), "-o", f"{self.header}.gch"])
        units = sorted({unit for part in parts for unit in self.shared_units(part)})
        list(pool.map(self.compile_ours, (
            ["-include", str(self.header), "-c", unit, "-o", self.object(unit)] for unit in units)))

        version_3 = run_limited([COMPILER[0], "-print-file-name=libCatch2Main.a"], scratch, BUILD)
        self.catch = (["-lCatch2Main", "-lCatch2"] if version_3.output.startswith("/")
                      else ["-lCatch2WithMain"])

    def compile_ours(self, arguments: list[str]) -> None:
        outcome = run_limited([*COMPILER, *arguments], self.project, OUR_BUILD)
        if outcome.status != 0:
            raise SetupError(excerpt(outcome.output))

    def object(self, unit: str) -> str:
        return str(self.scratch / (unit.replace("/", "_") + ".o"))

    @staticmethod
    def own_units(part: Part) -> list[str]:
        """A header is compiled by the tests that include it, and a shader as they run."""
        return {".cpp": [part.file], ".h": [part.tests]}.get(Path(part.file).suffix, [])

    def shared_units(self, part: Part) -> list[str]:
        linked = [file.relative_to(self.project).as_posix()
                  for pattern in part.links for file in sorted(self.project.glob(pattern))]
        return [unit for unit in (part.tests, *linked) if unit not in self.own_units(part)]

    @contextmanager
    def build(self, part: Part, text: bytes) -> Iterator[Program]:
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        try:
            shutil.copytree(self.project, folder, dirs_exist_ok=True)
            (folder / part.file).write_bytes(text)
            libraries = self.catch + (["-lglut", "-lGLEW", "-lGL"] if part.is_shader else [])
            outcome = run_limited(
                [*COMPILER, "-include", str(self.header), *self.own_units(part), "-s",
                 *map(self.object, self.shared_units(part)), *libraries, "-o", "program"],
                folder, BUILD)
            if outcome.status != 0:
                raise Unmarkable("does not compile", excerpt(outcome.output))
            yield Program(part, folder)
        finally:
            shutil.rmtree(folder, ignore_errors=True)
