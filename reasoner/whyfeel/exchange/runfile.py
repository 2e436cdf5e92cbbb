"""Everything that it takes to repeat a run, in one file of JSON that a new workspace can take in.

The knowledge hash rests on each entry's number, credit and stored changes, so those are carried just as they are. A
lexicon that may not be passed on is named by its checksum, and is read again from the other person's own copy.
"""

import base64
import json
import platform
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import IO, Annotated

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from whyfeel.analysis.parse import model as parser_model
from whyfeel.analysis.recognise import model as encoder_model
from whyfeel.core.errors import WhyfeelError
from whyfeel.core.release import VERSION
from whyfeel.exchange.importers.import_file import MOST_BYTES, ImportFile
from whyfeel.workspace import changes as c
from whyfeel.workspace.fold import is_understood
from whyfeel.workspace.live import Live
from whyfeel.workspace.log import Entry, Packed, append, read_changes, with_cancellations
from whyfeel.workspace.rulefiles import LARGEST, as_logged, replacing_files
from whyfeel.workspace.state import State
from whyfeel.workspace.store import is_rule_file
from whyfeel.workspace.validate import faults

MARK, FORMAT = "whyfeel run", 1
LIBRARIES = ("spacy", "onnxruntime", "tokenizers", "numpy", "scipy", "symspellpy", "ftfy")
_MARKED = re.compile(rf'\s*\{{\s*"{MARK}"\s*:\s*(\d+)')
Reread = Callable[[Live, ImportFile, str], Sequence[c.Change]]


class Carried(BaseModel):
    entry: Entry
    file: c.ReadFile | None = None
    """What an import read."""
    chunks: list[str] | None
    """The changes as they are stored, in base 64 where compressed; None for those to be read from `file`."""


class Run(BaseModel):
    format: Annotated[int, Field(serialization_alias=MARK, validation_alias=MARK)]
    version: str
    shipped: str
    """The hash of the knowledge and rules that ship."""
    knowledge: dict[str, str]
    """Domain → the hash that its results have."""
    models: dict[str, str]
    rules: dict[str, str]
    entries: list[Carried]


def models() -> dict[str, str]:
    parser = {parser_model.NAME: f"{parser_model.VERSION} sha256:{parser_model.CONTENTS}"}
    for model in (encoder_model.FOR_SITUATIONS, encoder_model.FOR_TOPICS):
        parser[model.name] = f"sha256:{model.sha256[encoder_model.WEIGHTS]}"
    return parser | {"python": platform.python_version()} | {name: version(name) for name in LIBRARIES}


def is_run(source: ImportFile) -> bool:
    return bool(_MARKED.match(source.head))


def write_run(stream: IO[bytes], live: Live, state: State) -> list[str]:
    """Returns what the sender should know."""
    with live.workspace.reading() as db:
        carried = list(_carried(state, lambda entry: read_changes(db, entry)))
    run = Run.model_construct(
        format=FORMAT,
        version=VERSION,
        shipped=live.shipped.digest,
        knowledge={domain: state.digest(live.shipped.digest, domain) for domain in ("", *state.domains)},
        models=models(),
        rules={name: as_logged(content) or "" for name, content in state.rules.items()},
        entries=carried,
    )
    stream.write(run.model_dump_json(indent=1, by_alias=True).encode() + b"\n")
    named = [each.entry.source for each in carried if each.chunks is None]
    held = [each.entry.source for each in carried if each.chunks and each.entry.kind == "import"]
    notes = [f"Its knowledge hash is {state.digest(live.shipped.digest, live.domain)}."]
    notes += [f"It names {', '.join(named)} by checksum: whoever takes it in needs their own copy."] * bool(named)
    return notes + [f"It holds what was read from {', '.join(held)}: check their terms before you pass it on."] * bool(
        held
    )


def _carried(state: State, read: Callable[[Entry], Packed]) -> Iterator[Carried]:
    """What was undone keeps its number and nothing else, unless a lexicon to be read again was read in its light."""
    found, needed_at = list[Carried](), list[int]()
    for entry in reversed(state.entries):
        if entry.stands or (entry.kind != "undo" and any(_stood(state, entry, number) for number in needed_at)):
            changes = read(entry)
            file = first if isinstance(first := changes[0] if changes else None, c.ReadFile) else None
            chunks = [base64.b64encode(x).decode() if isinstance(x, bytes) else x for x in changes.chunks]
            withheld = file is not None and file.restricted
            needed_at += [entry.id] * withheld
            found.append(Carried(entry=entry, file=file, chunks=None if withheld else chunks))
        else:
            words = f"undo {entry.undoes}" if entry.undoes else "left out, since it was undone"
            blank = Entry(entry.id, entry.kind, entry.time, entry.author, summary=words, undoes=entry.undoes)
            found.append(Carried(entry=replace(blank, digest=Packed.of(()).digest(blank)), chunks=[]))
    return reversed(found)


def _stood(state: State, entry: Entry, number: int) -> bool:
    return entry.id < number and with_cancellations(state.entries[:number])[entry.id - 1].stands


def take_in(source: ImportFile, live: Live, reread: Reread, *, dry_run: bool) -> tuple[State | None, list[str]]:
    """The workspace's new state, or None if it has the run already, and notes. All of it is written or nothing."""
    run, shipped, before = _read(source), live.shipped, live.state()
    if run.shipped != shipped.digest:
        raise WhyfeelError(
            f"{source.name} was made by whyfeel {run.version:.20} with the shipped knowledge {run.shipped:.20}, and "
            f"this is {VERSION} with {shipped.digest}, so the results would differ. Install that release to repeat it."
        )
    here = models() | {"whyfeel": VERSION}
    used = run.models | {"whyfeel": run.version}
    notes = [
        f"The run used {name:.40} {at:.90}; here it is {here.get(name, 'absent')}."
        for name, at in used.items()
        if here.get(name) != at
    ]
    notes += [f"The knowledge hash{f' in {domain}' * bool(domain)} is {at}." for domain, at in run.knowledge.items()]
    if _reaches(before, run, live):
        return None, notes
    if before.entries or before.rules:
        raise WhyfeelError(
            f"This workspace has edits or rules of its own, which would change the results. Take the run into a new "
            f"one: whyfeel --workspace NEW import {source.name}"
        )
    logged: dict[int, tuple[Entry, Packed]] = {}
    for each in run.entries:
        if each.chunks is None:
            then = Live(live.workspace, shipped, each.entry.domain)
            then.hold(_state(logged, {}))
            changes = _read_again(source, each, then, reread)
        else:
            changes = _unpacked(source, each, live)
        logged[each.entry.id] = each.entry, changes
    after = _state(logged, {name: text.encode("latin-1", "replace") for name, text in sorted(run.rules.items())})
    if not _reaches(after, run, live):
        raise _damaged(source, "it does not reach the hash that it states")
    after.assets(shipped, "")
    if not dry_run:
        workspace = live.writable()
        with replacing_files(workspace) as stage, workspace.writing() as db:
            if (now := live.state()).entries or now.rules:
                raise WhyfeelError("Somebody wrote to this workspace meanwhile. Take the run into a new one.")
            for entry, changes in logged.values():
                append(db, entry, changes)
            stage({}, after.rules)
    return after, notes


def _read(source: ImportFile) -> Run:
    if (mark := _MARKED.match(source.head)) and mark[1] != str(FORMAT):
        raise WhyfeelError(f"{source.name} is from a newer version of whyfeel. Install that release to repeat the run.")
    try:
        run = Run.model_validate_json(source.read(MOST_BYTES).removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        fault = error.errors()[0]
        raise _damaged(source, f"{' '.join(map(str, fault['loc'])):.100} {fault['msg']:.200}".strip()) from None
    for number, entry in enumerate((each.entry for each in run.entries), 1):
        if entry.id != number or (entry.kind == "undo") != (0 < (entry.undoes or 0) < number):
            raise _damaged(source, f"entry {number} is missing or out of order")
    if (
        not all(is_rule_file(name) and len(text) <= LARGEST for name, text in run.rules.items())
        or "" not in run.knowledge
    ):
        raise _damaged(source, "it lacks its hash, or a rule file's name or size is not allowed")
    return run


def _state(logged: dict[int, tuple[Entry, Packed]], rules: dict[str, bytes]) -> State:
    entries = with_cancellations(entry for entry, _ in logged.values())
    standing = [(entry, logged[entry.id][1]) for entry in entries if entry.stands]
    return State((entries[-1].id, entries[-1].digest) if entries else (0, ""), entries, standing, rules)


def _reaches(state: State, run: Run, live: Live) -> bool:
    return all(state.digest(live.shipped.digest, domain) == digest for domain, digest in run.knowledge.items())


def _unpacked(source: ImportFile, carried: Carried, live: Live) -> Packed:
    """Checked as strictly as anything else from outside, since the log is trusted."""
    entry, room, size = carried.entry, 4 * MOST_BYTES, 0
    try:
        chunks = [each if each.startswith("[") else base64.b64decode(each) for each in carried.chunks or ()]
        TypeAdapter(list[list[str]]).validate_json(entry.rests_on)
        for chunk in chunks:
            text = chunk if isinstance(chunk, str) else zlib.decompressobj().decompress(chunk, min(room, 2**26) or 1)
            room -= len(text)
            for change in map(c.checked, json.loads(text)):
                size += 1
                if is_understood(change) and (fault := next(faults(change, live.shipped.knowledge.shipped), None)):
                    raise ValueError(fault)
    except (ValueError, TypeError, KeyError, RecursionError, zlib.error) as error:
        raise _damaged(source, f"entry {entry.id}: {' '.join(str(error).split()):.200}") from None
    if size != entry.size or (changes := Packed(chunks, size)).digest(entry) != entry.digest:
        raise _damaged(source, f"entry {entry.id} is not as it was written")
    return changes


def _read_again(source: ImportFile, carried: Carried, then: Live, reread: Reread) -> Packed:
    if not (file := carried.file):
        raise _damaged(source, f"entry {carried.entry.id} has neither changes nor a checksum")
    name = Path(carried.entry.source).name
    places = dict.fromkeys(folder / name for folder in (source.path.parent, Path()))
    copies = (ImportFile(path, file.ratings, file.sheet, file.encoding) for path in places if path.is_file())
    if not (copy := next((each for each in copies if each.checksum == file.sha256), None)):
        raise WhyfeelError(
            f"The run needs {name}, which may not be passed on. Put your own copy, with the SHA-256 {file.sha256}, "
            f"beside {source.name}. Nothing was written."
        )
    if (changes := Packed.of([file, *reread(then, copy, file.format)])).digest(carried.entry) != carried.entry.digest:
        raise WhyfeelError(f"This release reads {name} differently from the one that imported it. Nothing was written.")
    return changes


def _damaged(source: ImportFile, cause: str) -> WhyfeelError:
    return WhyfeelError(f"{source.name} is damaged ({cause}). Export the run again. Nothing was written.")
