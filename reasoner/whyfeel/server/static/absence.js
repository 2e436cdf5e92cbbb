// Why a text lacks an emotion or a dyad: what was taken away, too weak, or never there.
import { post } from "./api.js";
import { button, h } from "./dom.js";
import { subject } from "./edit.js";
import { fact } from "./facts.js";
import { correctFeeling } from "./forms.js";
import { teach } from "./teach.js";
import { sentenceAt } from "./mend.js";
import { titled } from "./words.js";

const VERDICTS = { removed: "The evidence for it was taken away.", "too weak": "The evidence for it is too weak.", "no evidence": "No word or situation in this text evokes it.", present: "It is there." };

export async function whyNot(proof, emotion) {
  const answer = await post("/api/why-not", { ...subject.turn, text: proof.result.text, emotion });
  const part = (each) => [h("h3", each.emotion), account(proof, each)];
  return [
    account(proof, answer),
    answer.parts.length > 0 && [h("p.faint", `${titled(emotion)} is a blend. It is counted from evidence of its own and, more weakly, from its two emotions.`), answer.parts.map(part)],
    answer.unknown_words.length > 0 && h("p.faint", `Words that whyfeel does not know: ${answer.unknown_words.slice(0, 12).join(", ")}.`),
    h("p", button("Teach it by example", () => teach({ sentences: sentenceAt(proof, { start: 0 }) }))),
  ];
}

function account(proof, { emotion, verdict, degree, needed, overshadowed_by: rival, leads, silenced }) {
  const amount = (value) => `${emotion} ${value.toFixed(2)}`;
  const open = (span) => {
    const pieces = proof.ranked.filter((each) => each.start <= span.start && span.end <= each.end);
    return pieces.length ? proof.openEvidence(pieces) : proof.openWord(span);
  };
  const cut = ({ rule, cue, before, after }) => `The rule “${titled(rule)}”${cue && `, at “${cue}”,`} took it from ${before.toFixed(2)} to ${after.toFixed(2)}.`;
  const lead = (each) => fact([h("q", proof.words(each)), ` adds ${amount(each.left)}`], each.cuts.map(cut).join(" "), () => open(each));
  const because = ({ by, phrase }) => ({ phrase: `here it is part of “${phrase}”`, name: "here it was read as a name", edit: "an edit or an import took that away" })[by];
  const silent = (each) => fact([h("q", proof.words(each)), ` would give ${amount(each.amount)}, but ${because(each)}`], "", () => (each.by === "edit" ? correctFeeling(each.concept) : open(each)));
  return [
    h("p", h("strong", VERDICTS[verdict]), ` ${titled(emotion)} is ${degree.toFixed(2)}, and is reported from ${needed.toFixed(2)}.`, rival && ` Alone it would be enough, but ${rival} overshadows it.`),
    h("ul.facts", leads.map(lead), silenced.map(silent)),
  ];
}
