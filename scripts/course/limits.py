"""Runs a program within limits. They stop accidents; they are no defence against an attack."""
from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Mapping, Sequence

MIB = 1 << 20


@dataclass(frozen=True)
class Limits:
    cpu_seconds: int  # CPU time, so that a busy machine costs nobody points
    memory_mib: int
    file_mib: int = 64

    @property
    def wall_seconds(self) -> int:
        """For a program that waits, and so uses no CPU."""
        return 10 * self.cpu_seconds


@dataclass(frozen=True)
class Outcome:
    status: int  # negative for a signal
    output: str
    out_of_time: bool


def run_limited(command: Sequence[str], folder: Path, limits: Limits,
                variables: Mapping[str, str] | None = None) -> Outcome:
    """The program has `folder` as its home, and none of the caller's environment but PATH."""
    prlimit = ["prlimit", f"--cpu={limits.cpu_seconds}:{limits.cpu_seconds + 1}", "--core=0",
               f"--as={limits.memory_mib * MIB}", f"--fsize={limits.file_mib * MIB}", "--"]
    environment = {"PATH": os.environ.get("PATH", os.defpath), "HOME": str(folder),
                   "TMPDIR": str(folder), "LC_ALL": "C", **(variables or {})}
    with tempfile.TemporaryFile(dir=folder) as log:
        process = subprocess.Popen([*prlimit, *command], cwd=folder, env=environment, stdout=log,
                                   stderr=log, stdin=subprocess.DEVNULL, start_new_session=True)
        try:
            out_of_time = process.wait(limits.wall_seconds) in (-signal.SIGXCPU, -signal.SIGKILL)
        except subprocess.TimeoutExpired:
            out_of_time = True
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)  # with whatever it started
        status = process.wait()
        # A student's own printing comes first, and the verdict last.
        log.seek(max(log.seek(0, os.SEEK_END) - MIB // 4, 0))
        return Outcome(status, log.read().decode("utf-8", "replace"), out_of_time)
