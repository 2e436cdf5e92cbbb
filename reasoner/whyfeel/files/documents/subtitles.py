"""SubRip and WebVTT: a block for each cue, with its start and, where the file says, its speaker."""

import html
import re

from whyfeel.files.documents.blocks import Block, Document, ends_sentence, one_line
from whyfeel.files.documents.transcripts import label_of

OPENING = re.compile(r"\s*(?:WEBVTT\b|(?:\d+\s+)?\d+:\d\d:\d\d[,.]\d+ *--> *\d)")
VOICE = re.compile(r"<v(?:\.[\w.-]+)? ([^<>]+)>")
TAG = re.compile(r"</?[A-Za-z][^<>]*>|<\d[\d:.]*>|\{\\[^{}]*\}|♪")
DASH = re.compile(r"^\s*(?:[-–]|>>)\s*")
SCREEN_NAME = re.compile(r"([^:]{1,60}): ")
"""Zoom opens every cue with whatever its speaker typed for a name."""
DOTS = ("...", "…")
LONGEST_PAUSE = 2000
"""Milliseconds between two cues of one sentence."""


def read_subtitles(name: str, text: str) -> Document:
    from pysubs2 import SSAFile

    kind = "vtt" if text.lstrip().startswith("WEBVTT") else "srt"
    rolling = "<c>" in text  # automatic captions show each line again above the next
    blocks: list[Block] = []
    shown, ended = "", 0
    cues = SSAFile.from_string(text, kind, keep_html_tags=True)
    names = [match[1] for cue in cues if (match := SCREEN_NAME.match(cue.text))]
    all_named = len(names) >= max(0.8 * len(cues), 1.5 * len(set(names)))
    for cue in cues:
        # After a blank line come the next cue's name and any comment.
        lines = cue.text.partition(r"\N\N")[0].split(r"\N")
        said: list[tuple[str, str]] = []
        for line in lines:
            plain = one_line(html.unescape(TAG.sub("", line)))
            voice, words = VOICE.search(line), DASH.sub("", plain)
            if not words or (rolling and words == shown):
                continue
            label = None if voice else label_of(words)
            speaker, shown = voice[1].strip() if voice else "", words
            if label and label.name[0].isupper() and not label.time:
                speaker, words = label.name, label.rest
            elif all_named and not (voice or said) and (typed := SCREEN_NAME.match(words)):
                speaker, words = typed[1], words[typed.end() :]
            # Within a cue, a dash opens another person's words.
            if said and speaker in ("", said[-1][0]) and (speaker or words == plain):
                said[-1] = said[-1][0], f"{said[-1][1]} {words}".strip()
            else:
                said.append((speaker, words))
        for at, (speaker, words) in enumerate(said):
            last = blocks[-1] if blocks else Block(".")
            dotted = last.text.endswith(DOTS) and words.startswith(DOTS)
            runs_on = not at and (dotted or not ends_sentence(last.text)) and cue.start - ended < LONGEST_PAUSE
            runs_on = runs_on and speaker in ("", last.speaker) and not last.text.endswith(("]", ")"))
            if runs_on and dotted:  # the dots only carry the sentence over
                blocks[-1], words = last._replace(text=last.text.rstrip(".… ")), words.lstrip(".… ")
            speaker = last.speaker if runs_on else speaker
            opens = not runs_on and not (speaker and speaker == last.speaker)
            blocks.append(Block(words, speaker=speaker, opens_turn=opens, runs_on=runs_on, time=_clock(cue.start)))
        ended = cue.end
    return Document(name, blocks, "cues")


def _clock(milliseconds: int) -> str:
    minutes, rest = divmod(milliseconds, 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{rest / 1000:06.3f}"
