#!/usr/bin/env python3
"""Writes a manual page for each program and each of its verbs, from their --help.

Usage: manual_pages.py FOLDER PROGRAM...
"""

import gzip
import re
import subprocess
import sys
from pathlib import Path


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def escaped(line: str) -> str:
    return "\\&" + line.replace("\\", "\\e").replace("-", "\\-")


def section(heading: str, lines: list[str]) -> list[str]:
    if heading == "Examples":
        return [".SH EXAMPLES", ".nf", *(escaped(line.strip()) for line in lines), ".fi"]
    page = [f".SH {heading.upper()}"]
    for line in lines:
        name, _, meaning = line[2:].partition("  ")
        page += [".TP", f"\\fB{escaped(name)}\\fR"] if name else []
        page += [escaped(meaning.strip())] if meaning.strip() else []
    return page


def page_of(name: str, version: str, text: str) -> str:
    about, _, rest = text.partition("Usage: ")
    usage, _, rest = rest.partition("\n")
    summary = about.splitlines()[0].rstrip(".")
    page = [f'.TH {name.upper()} 1 "" "{version}"', ".SH NAME", f"{name} \\- {summary}", ".SH SYNOPSIS", escaped(usage)]
    prose = [about.strip()]
    sections: list[str] = []
    for block in filter(str.strip, rest.split("\n\n")):
        first, *lines = block.strip("\n").splitlines()
        if re.fullmatch(r"\w+:", first):
            sections += section("Examples" if first == "Example:" else first[:-1], lines)
        else:
            prose.append(block.strip("\n"))
    page.append(".SH DESCRIPTION")
    for paragraph in prose:
        page += [*map(escaped, paragraph.splitlines()), ".PP"]
    return "\n".join(page[:-1] + sections) + "\n"


def main(folder: Path, programs: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for program in programs:
        version = output_of(program, "--version").strip()
        helps = {Path(program).name: output_of(program, "--help")}
        verbs = helps[Path(program).name].partition("\nVerbs:\n")[2].partition("\n\n")[0]
        for verb in re.findall(r"^  (\w+)", verbs, re.MULTILINE):
            helps[f"{Path(program).name}-{verb}"] = output_of(program, verb, "--help")
        for name, text in helps.items():
            (folder / f"{name}.1.gz").write_bytes(gzip.compress(page_of(name, version, text).encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
