"""./run mark: marks each subfolder of FOLDER as one student's copy. It runs their code."""
from __future__ import annotations

import argparse
import os
import re
import signal
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from assignments import ASSIGNMENTS, Assignment, Part, Task, source_of
from grader import Grader, SetupError, Unmarkable, Verdict
from limits import MIB
from reports import Report, TaskMark, write_csv, write_feedback


def read_answer(copy: Path, file: str) -> bytes:
    """An unpacked archive often adds a folder or two, and an upload may be the bare files."""
    try:
        for place in (file, f"*/{file}", f"*/*/{file}", Path(file).name):
            if found := list(copy.glob(place)):
                break
        if len(found) != 1:
            raise Unmarkable("is there more than once" if found else "is missing", "")
        if not found[0].is_file() or not found[0].resolve().is_relative_to(copy.resolve()):
            raise Unmarkable("is not a plain file in the copy", "")
        if os.path.getsize(found[0]) > MIB:
            raise Unmarkable("is larger than 1 MiB", "")
        return found[0].read_bytes()
    except OSError as error:
        raise Unmarkable("cannot be read", error.strerror or "") from error


def find_shortcut(task: Task, text: bytes) -> str:
    code = re.sub(r"//[^\n]*|/\*.*?\*/", "", text.decode("utf-8", "replace"), flags=re.DOTALL)
    call = re.search(task.shortcut, code) if task.shortcut else None
    return f"calls {call[0]}, which the sheet rules out" if call else ""


def mark_part(grader: Grader, part: Part, copy: Path) -> list[TaskMark]:
    try:
        text = read_answer(copy, part.file)
        with grader.build(part, text) as program:
            return [TaskMark(task, list(program.run(task)), find_shortcut(task, text))
                    for task in part.tasks]
    except Unmarkable as reason:
        return [TaskMark(task, [Verdict(part.file, *reason.args)]) for task in part.tasks]


def mark_copy(grader: Grader, assignment: Assignment, copy: Path) -> Report:
    marks = [mark for part in assignment.parts for mark in mark_part(grader, part, copy)]
    return Report(copy.name, sorted(marks, key=lambda mark: mark.task.number))


def check_display(grader: Grader, part: Part) -> None:
    """Without OpenGL every student would lose the shader's points."""
    with grader.build(part, source_of(part.file).read_bytes()) as program:
        for verdict in program.run(part.tasks[0]):
            if verdict.problem:
                raise SetupError(f"{part.file} {verdict.problem}: {verdict.details}")


def mark_all(assignment: Assignment, copies: list[Path], feedback: Path, jobs: int) -> list[Report]:
    reports = []
    with tempfile.TemporaryDirectory(prefix="blindside-mark-") as scratch:
        pool = ThreadPoolExecutor(jobs)
        try:
            print("Compiling the project's tests.", file=sys.stderr)
            grader = Grader(assignment.parts, Path(scratch), pool)
            for part in assignment.parts:
                if part.is_shader:
                    check_display(grader, part)
            marking = [pool.submit(mark_copy, grader, assignment, copy) for copy in copies]
            for count, done in enumerate(as_completed(marking), 1):
                report = done.result()
                write_feedback(feedback / report.student, assignment, report)
                reports.append(report)
                print(f"[{count}/{len(copies)}] {report.name}: {report.points} of {report.out_of}"
                      + (f" ({report.notes})" if report.notes else ""), file=sys.stderr)
        finally:
            pool.shutdown(cancel_futures=True)
    return sorted(reports, key=lambda report: (report.name.casefold(), report.name))


def find_copies(folder: Path, feedback: Path) -> list[Path]:
    if not folder.is_dir():
        sys.exit(f"run: {folder} is not a folder")
    if (folder / "HOMEWORK.md").exists() and (folder / "src").is_dir():
        sys.exit(f"run: {folder} is one student's copy; name the folder that holds the copies")
    copies = []
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith((".", "__MACOSX")) or entry.resolve() == feedback.resolve():
            continue
        if entry.is_dir():
            copies.append(entry)
        elif entry.suffix in (".zip", ".gz", ".tgz", ".tar", ".7z", ".rar"):
            print(f"Not marked: {entry.name!r} is an archive; unpack it first.", file=sys.stderr)
    if not copies:
        sys.exit(f"run: {folder} has no subfolders; give each student's copy one")
    return copies


def check_outputs(table: Path, feedback: Path, copies: list[Path], force: bool) -> None:
    for output in (table, feedback):
        if any(output.resolve().is_relative_to(copy.resolve()) for copy in copies):
            sys.exit(f"run: {output} is inside a student's copy, and those are never changed")
    if table.is_dir() or not table.parent.is_dir() or not os.access(table.parent, os.W_OK):
        sys.exit(f"run: {table} cannot be written; name a file in a folder that you can write to")
    if not force and table.exists() and table.stat().st_size > 0:
        sys.exit(f"run: {table} is there already; name another file, or add --force")
    if not force and feedback.exists() and any(feedback.iterdir()):
        sys.exit(f"run: {feedback} is there already; name another file, or add --force")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run mark", description=__doc__.split(": ")[1])
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    parser.add_argument("--only", choices=ASSIGNMENTS, default="ground", help="default: ground")
    parser.add_argument("--csv", metavar="FILE", type=Path, required=True,
                        help="the marks; marks.csv has its feedback in marks-feedback/")
    parser.add_argument("--jobs", metavar="N", type=int, default=len(os.sched_getaffinity(0)),
                        help="how many copies to mark at once; default: one for each core")
    parser.add_argument("--force", action="store_true", help="replace earlier marks and feedback")
    options = parser.parse_args()
    if options.jobs < 1:
        parser.error("--jobs must be 1 or more")
    assignment, table = ASSIGNMENTS[options.only], options.csv
    feedback = table.parent / f"{table.stem}-feedback"
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # to remove the scratch folder
    try:
        copies = find_copies(options.folder, feedback)
        check_outputs(table, feedback, copies, options.force)
        write_csv(table, assignment, mark_all(assignment, copies, feedback, options.jobs))
    except (SetupError, Unmarkable) as error:
        sys.exit(f"run: the project's own tests do not work here:\n{error.args[-1]}")
    except OSError as error:
        sys.exit(f"run: {error}")
    except KeyboardInterrupt:
        sys.exit(f"run: stopped, and {table} was not written")
    print(f"The marks are in {table}, and the feedback is in {feedback}.", file=sys.stderr)


if __name__ == "__main__":
    main()
