"""./run homework: writes the students' copy of the project for one assignment."""
from __future__ import annotations

import argparse
import re
import shutil
import sys
import tempfile
import textwrap
from pathlib import Path

from assignments import ASSIGNMENTS, HANDOUT, ROOT, Assignment, source_of


def find_body(text: str, function: str) -> re.Match[str]:
    """It relies on clang-format: a function's last brace is indented as its first line is."""
    first_line = rf"(?m)^(?P<indent> *)(?=\w).*{re.escape(function)}.*\{{\n"
    found = list(re.finditer(first_line + r"(?P<body>(?:.*\n)*?)(?P=indent)\}", text))
    if len(found) != 1:
        raise LookupError(f"'{function.strip()}' is defined {len(found)} times, and not once")
    return found[0]


def with_body(text: str, function: str, body: str) -> str:
    old = find_body(text, function)
    new = textwrap.indent(textwrap.dedent(body).rstrip() + "\n", old["indent"] + "  ")
    return text[:old.start("body")] + new + text[old.end("body"):]


def copy_to(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, dirs_exist_ok=True)
    else:
        shutil.copy(source, target)


def copy_files(assignment: Assignment, copy: Path) -> None:
    for pattern in assignment.files:
        for source in ROOT.glob(pattern):
            copy_to(source, copy / source.relative_to(ROOT))
    for folder in assignment.left_out:
        shutil.rmtree(copy / folder)
    for file in assignment.handouts:
        copy_to(HANDOUT / file, copy / file)
    for part in assignment.parts:
        copy_to(source_of(part.tests), copy / part.tests)


def copy_page(page: Path, copy: Path, name: str) -> None:
    """Takes its pictures along, and turns a link to a page that the copy lacks into its text."""
    def relink(link: re.Match[str]) -> str:
        source = (page.parent / link["file"]).resolve()
        there = copy / source.relative_to(ROOT)
        if link["picture"] and source.exists():
            copy_to(source, there)
        if not there.exists():
            return "" if link["picture"] else link["text"]
        way = "../" * name.count("/") + source.relative_to(ROOT).as_posix()
        return f"{link['picture']}[{link['text']}]({way}{link['anchor']})"

    links = r"(?P<picture>!?)\[(?P<text>[^]]*)\]\((?P<file>[\w./-]+)(?P<anchor>[^):]*)\)"
    (copy / name).write_text(re.sub(links, relink, page.read_text("utf-8")), "utf-8")


def remove_answers(assignment: Assignment, copy: Path) -> None:
    for edit in assignment.edits:
        text, count = re.subn(edit.old, edit.new, (copy / edit.file).read_text("utf-8"))
        if count == 0:
            raise LookupError(f"{edit.file} has no '{edit.old}' for assignments.py to replace")
        (copy / edit.file).write_text(text, "utf-8")
    for part in assignment.parts:
        file = copy / part.file
        for task in part.tasks:
            if task.function:
                blank = f"// HOMEWORK.md, task {task.number}. Replace what is below.\n{task.blank}"
                file.write_text(with_body(file.read_text("utf-8"), task.function, blank), "utf-8")


def write_copy(assignment: Assignment, folder: Path) -> None:
    # It is made elsewhere first, so that a failure leaves nothing half done.
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        copy_files(assignment, copy)
        for page in sorted(copy.glob("docs/*.md")):
            copy_page(ROOT / "docs" / page.name, copy, f"docs/{page.name}")
        copy_page(ROOT / assignment.sheet, copy, "HOMEWORK.md")
        remove_answers(assignment, copy)
        for entry in copy.iterdir():
            copy_to(entry, folder / entry.name)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run homework", description=__doc__.split(": ")[1])
    parser.add_argument("folder", metavar="DIR", help="a new folder, or an empty one")
    parser.add_argument("--only", choices=ASSIGNMENTS, default="ground", help="default: ground")
    options = parser.parse_args()
    if not options.folder:
        parser.error("DIR is an empty name")
    folder = Path(options.folder)
    try:
        if (folder.exists() or folder.is_symlink()) and not folder.is_dir():
            sys.exit(f"run: {folder} is not a folder")
        if folder.exists() and any(folder.iterdir()):
            sys.exit(f"run: {folder} is not empty; name a new folder or an empty one")
        write_copy(ASSIGNMENTS[options.only], folder)
    except (OSError, LookupError) as error:
        sys.exit(f"run: cannot write the copy in {folder}: {error}")
    print(f"The students' copy is in {folder}. Its task sheet is HOMEWORK.md.", file=sys.stderr)


if __name__ == "__main__":
    main()
