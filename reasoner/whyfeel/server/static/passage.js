// A text with its evidence marked. Every word can be clicked, or reached with the arrow keys.
import { h } from "./dom.js";
import { colour, side, strongest } from "./words.js";

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’-][\p{L}\p{N}\p{M}]+)*|\p{Extended_Pictographic}[\p{Emoji_Modifier}\u200d\ufe0f]*/gu;

/**
 * Where evidence overlaps, the shorter has the letters, so that each piece stays in reach, unless it was set aside.
 * What a whole sentence evokes has none. A clause that was recognised has only a label at its end, so its words stay in reach too.
 */
function runs(proof) {
  const adds = ({ contribution }) => Object.values(contribution).some(Boolean);
  const owners = proof.letters.map(() => null);
  const worded = proof.ranked.filter(({ words, recognition }) => words && !recognition);
  for (const each of worded.toReversed().toSorted((a, b) => adds(a) - adds(b) || b.end - b.start - (a.end - a.start))) owners.fill(each, each.start, each.end);
  const labels = Map.groupBy(proof.ranked.filter((each) => each.recognition && !each.shown.faint && (owners[each.end - 1]?.shown.faint ?? true)), (each) => each.end);
  const found = [];
  owners.forEach((owner, at) => {
    if (found.at(-1)?.owner === owner) found.at(-1).end++;
    else found.push({ owner, start: at, end: at + 1 });
    found.push(...(labels.get(at + 1) ?? []).map((each) => ({ owner: each, start: at + 1, end: at + 1 })));
  });
  return found;
}

// A span, since a real button cannot wrap from line to line.
const control = (selector, open, ...parts) => h(selector, { role: "button", tabindex: -1, onclick: open }, parts);

function mark(proof, { owner, start, end }) {
  const [[emotion, degree] = []] = strongest(owner.contribution);
  const leaning = side(owner.contribution.polarity);
  const label = owner.concept === "plain" ? "plain" : degree >= 0.15 ? emotion : leaning !== "neutral" ? leaning : owner.steps.length ? "muted" : "slight";
  const pieces = proof.ranked.filter((each) => each.start <= start && end <= each.end && each !== owner);
  const tint = label === emotion ? colour(emotion) : `var(--${leaning})`;
  const note = !owner.shown.faint && end === owner.end && h("small", label);
  return control(owner.shown.faint ? "mark.slight" : "mark", () => proof.openEvidence([owner, ...pieces]), { "--colour": tint }, proof.words({ start, end }), note && " ", note);
}

function plain(proof, run) {
  const [text, parts] = [proof.words(run), []];
  let [done, offset] = [0, run.start];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const start = offset + [...text.slice(done, index)].length;
    const span = { start, end: (offset = start + [...word].length) };
    parts.push(text.slice(done, index), control("span.word", () => proof.openWord(span), word));
    done = index + word.length;
  }
  return [parts, text.slice(done)];
}

export function passage(proof) {
  const view = h("p.passage", { role: "toolbar", "aria-label": "The text, word by word" }, runs(proof).map((run) => (run.owner ? mark(proof, run) : plain(proof, run))));
  const words = [...view.querySelectorAll("[role=button]")];
  (view.querySelector("mark:not(.slight)") ?? words[0])?.setAttribute("tabindex", 0);
  view.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (step) words[words.indexOf(event.target) + step]?.focus();
    else if (event.key === "Enter" || event.key === " ") event.target.click();
    else return;
    event.preventDefault();
  });
  return view;
}
