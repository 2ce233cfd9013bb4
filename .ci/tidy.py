#!/usr/bin/python3
"""tidy.py FILE...: prints clang-tidy's findings in those files, named from the checkout's root.

Most of clang-tidy's time goes to parsing library headers, so it reads the build's unity batches rather
than single files. Results are kept outside the checkout, under a hash of all that went into them
with the checkout's own path left out, so that every clone shares them.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "homerun-derby/tidy"
TIDY = ["/usr/bin/clang-tidy-22", "--quiet", f"--config-file={ROOT}/.clang-tidy"]
# What only the build for Windows compiles, or one with an option off.
OF_ANOTHER_BUILD = re.compile(r"^platform/.*Windows\.cpp$|^tests/windows/|/Without\w+\.cpp$")
FINDING = re.compile(r"^(?=(?:\S.*?:\d+:\d+: )?(?:warning|error): )", re.MULTILINE)


def portable(text):
    return text.replace(f"{ROOT}/", "").replace(str(ROOT), ".")


@functools.cache
def digest(path):
    return hashlib.sha256(Path(path).read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def sources_of(batch):
    """The files that a compile command stands for."""
    file = Path(batch["file"])
    if file.parent.name != "Unity":
        return {portable(str(file))}
    return set(re.findall(r'#include "(.*)"', portable(file.read_text())))


def key_of(batch):
    """Raises CalledProcessError if the batch cannot be preprocessed."""
    command = shlex.split(batch["command"])
    flags = command[: command.index("-o")]
    rule = subprocess.run(
        [*flags, "-M", batch["file"]], cwd=BUILD, check=True, capture_output=True, text=True
    ).stdout
    inputs = shlex.split(rule.replace("\\\n", " "))[1:]
    tools = [TIDY[0], ROOT / ".clang-tidy", __file__]
    parts = [*flags, *inputs, *(digest(BUILD / path) for path in [*inputs, *tools])]
    return hashlib.sha256(portable("\n".join(parts)).encode()).hexdigest()


def report_on(batch):
    try:
        cached = CACHE / key_of(batch)
    except subprocess.CalledProcessError as failure:
        return f"error: build this first. [clang-diagnostic-error]\n{portable(failure.stderr)}"
    if cached.exists():
        return cached.read_text()

    run = subprocess.run([*TIDY, "-p", BUILD, batch["file"]], capture_output=True, text=True)
    report = portable(run.stdout)
    if run.returncode < 0 or (run.returncode != 0 and not report):
        return f"error: clang-tidy stopped. [clang-diagnostic-error]\n{run.stderr}"
    with tempfile.NamedTemporaryFile("w", dir=CACHE, delete=False) as draft:
        draft.write(report)
    os.replace(draft.name, cached)
    return report


def main(files):
    CACHE.mkdir(parents=True, exist_ok=True)
    commands = json.loads((BUILD / "compile_commands.json").read_text())
    batches = [batch for batch in commands if sources_of(batch) & files]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        reports = list(pool.map(report_on, batches))

    # A header's findings come once from each batch that includes it.
    findings = {
        finding
        for report in reports
        for finding in FINDING.split(report)
        if finding.partition(":")[0] in files or "[clang-diagnostic-error]" in finding
    }
    unbuilt = files.difference(*map(sources_of, batches))
    findings |= {
        f"{file}: no target builds this.\n"
        for file in unbuilt
        if file.endswith(".cpp") and not OF_ANOTHER_BUILD.search(file)
    }
    print(*sorted(findings), sep="", end="")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main(set(sys.argv[1:])))
