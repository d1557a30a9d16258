#!/usr/bin/env python3
"""Runs clang-tidy over the project, from the compile commands in build/.

Nearly all of clang-tidy's time goes on library headers, so the sources of a target are checked as one unit. A unit that
has passed is not checked again until one of its files, its flags or the checks change.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "scurry-tidy"
# Every assertion macro counts as several branches.
OFF_IN_TESTS = "-readability-function-cognitive-complexity"


@dataclass
class Unit:
    name: str
    compiler: str
    flags: list[str]
    sources: list[Path] = field(default_factory=list)

    def write(self) -> Path:
        path = BUILD / "tidy" / f"{self.name}.cpp"
        path.parent.mkdir(exist_ok=True)
        path.write_text("".join(f'#include "{source}"  // NOLINT\n' for source in sorted(self.sources)))
        return path


def sources_in(compiled: Path) -> list[Path]:
    """The file itself, or those that it joins where CMake made it for a unity build."""
    if compiled.parent.name != "Unity":
        return [compiled]
    return [Path(name).resolve() for name in re.findall(r'#include "(.+)"', compiled.read_text())]


def units_under(folders: list[Path]) -> list[Unit]:
    units: dict[str, Unit] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        sources = [
            source
            for source in sources_in(Path(entry["file"]).resolve())
            if not source.is_relative_to(BUILD) and any(source.is_relative_to(folder) for folder in folders)
        ]
        if not sources:
            continue
        words = shlex.split(entry["command"])
        output = words.index("-o")
        target = next(part for part in Path(words[output + 1]).parts if part.endswith(".dir")).removesuffix(".dir")
        units.setdefault(target, Unit(target, words[0], words[1:output])).sources.extend(sources)
    return sorted(units.values(), key=lambda unit: -len(unit.sources))


def fingerprint(unit: Unit, path: Path, version: str) -> str:
    rule = subprocess.run([unit.compiler, *unit.flags, "-MM", "-MG", str(path)], capture_output=True, text=True).stdout
    inputs = [Path(word) for word in shlex.split(rule.replace("\\\n", " "))[1:]]
    inputs += [ROOT / ".clang-tidy", Path(__file__)]
    text = "\n".join([version, *unit.flags, *(file.read_text() for file in inputs if file.exists())])
    return hashlib.sha256(text.replace(str(ROOT), "").encode()).hexdigest()


def check(unit: Unit, program: str, version: str) -> bool:
    path = unit.write()
    stamp = PASSED / fingerprint(unit, path, version)
    if stamp.exists():
        return True
    is_test = unit.sources[0].is_relative_to(ROOT / "tests")
    checks = [f"--checks={OFF_IN_TESTS}"] if is_test else []
    command = [program, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", *checks, str(path), "--", *unit.flags]
    # clang 19 warns of libstdc++ 12's own use of a deprecated function in stable_sort.
    command.append("-Wno-deprecated-declarations")
    # The flags are those of the build's compiler, which may know warnings and parameters that clang does not.
    command += ["-Wno-unknown-warning-option", "-Wno-unused-command-line-argument"]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        print(f"{unit.name}:\n{result.stdout}{result.stderr}", flush=True)
        return False
    print(f"{unit.name}: clean", flush=True)
    stamp.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clang-tidy", default="clang-tidy", help="the program to run")
    parser.add_argument("folders", nargs="*", type=Path, default=[ROOT], help="what to check; by default everything")
    arguments = parser.parse_args()
    if not (BUILD / "compile_commands.json").exists():
        parser.error("build/compile_commands.json is missing: run ./dev build first")
    units = units_under([folder.resolve() for folder in arguments.folders])
    if not units:
        parser.error("there are no sources in those folders")
    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([arguments.clang_tidy, "--version"], capture_output=True, text=True, check=True).stdout
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: check(unit, arguments.clang_tidy, version), units))
    print(f"clang-tidy: {sum(results)} of {len(results)} targets clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
