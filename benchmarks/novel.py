"""The time and memory of `whyfeel arc` on a novel, on one core, at several lengths.

The novel is the start of PROSE, any files of texts that whyfeel reads, wrapped and cut into chapters. It must be
long enough without repeating itself, since a repeated sentence is parsed only once.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from whyfeel.files import open_records

PARAGRAPH, CHAPTER = 80, 4000


def novel(prose, words):
    paragraphs, paragraph, written, chapters = [], [], 0, 0
    for file in prose:
        with open_records(file, split="sentence") as records:
            for record in records:
                paragraph += record.text.split()
                if len(paragraph) < PARAGRAPH:
                    continue
                if written >= chapters * CHAPTER:
                    paragraphs.append(f"Chapter {(chapters := chapters + 1)}")
                paragraphs.append(textwrap.fill(" ".join(paragraph), 72, break_on_hyphens=False))
                written, paragraph = written + len(paragraph), []
                if written >= words:
                    return "\n\n".join(paragraphs) + "\n"
    sys.exit(f"The prose has only {written:,} words. Name more files.")


def timed(folder, *arguments):
    command = [sys.executable, "-m", "whyfeel", "--workspace", folder / "workspace", *arguments, "--jobs", "1"]
    _, status, usage = os.wait4(subprocess.Popen(command, stderr=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"whyfeel {arguments[0]} failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prose", nargs="+")
    parser.add_argument("--words", type=int, nargs="+", default=[50_000, 100_000, 200_000])
    parser.add_argument("--keep", type=Path, help="a folder for the novels and their pages")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, before = options.keep or Path(scratch), (0, 0)
        print("| Words | CPU seconds | For each further 1,000 words | MB |\n|--:|--:|--:|--:|")
        for run, words in enumerate([200, 200, *sorted(set(options.words) - {200})]):  # the first fills the caches
            (book := folder / f"{words}.txt").write_text(novel(options.prose, words), "utf-8")
            seconds, megabytes = timed(folder, "arc", book, "--output", book.with_suffix(".html"))
            pace = f"{1000 * (seconds - before[1]) / (words - before[0]):.2f}" if run > 1 else ""
            before = words, seconds
            if run:
                print(f"| {words:,} | {seconds:.1f} | {pace} | {megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main()
