// The ways to mend a misread sentence from its proof: its sense, its situation, an inference, or that it is plain.
import { findConcept, post } from "./api.js";
import { field, fill, h, newId, select } from "./dom.js";
import { editForm } from "./edit.js";
import { edgeFact, fact } from "./facts.js";
import { correctFeeling } from "./forms.js";
import { openPanel } from "./panel.js";
import { teach } from "./teach.js";
import { affectChips, headword, kind, named, plainName, reads, vocabulary } from "./words.js";

/** How one word of the text was read; null where the text is too long to ask, or no word stands there. */
export const readWord = (proof, { start }) => post("/api/word", { text: proof.result.text, start }).catch((error) => ([404, 422].includes(error.status) ? null : Promise.reject(error)));

export function sentenceAt(proof, { start }) {
  const { text } = proof.result;
  return new Intl.Segmenter("en", { granularity: "sentence" }).segment(text).containing(proof.letters.slice(0, start).join("").length).segment.trim();
}

/** `situation` is the one that the sentence was taken for, if any. */
export function mends(proof, span, { situation, word } = {}) {
  const sentences = sentenceAt(proof, span);
  return h("ul.facts",
    word && kind(word) && fact(`Another sense of “${headword(word)}” is meant`, "", () => chooseSense(proof, span), "Choose"),
    situation && fact(`This is not “${plainName(situation)}”`, "", () => denySituation(situation, sentences, proof.revision), "Say so"),
    fact("It means something else", "Pick the feeling or the kind of situation", () => teach({ sentences, meaning: situation ? "kind" : "feeling" }), "Teach"),
    fact("A fact is missing", "What a thing is for, how much is normal, whose side a role is on", () => teach({ meaning: "fact" }), "State it"),
    situation !== "plain" && fact("This is plain", "Nothing is felt or judged in it", () => teach({ sentences, meaning: "plain" }), "Say so"));
}

export function openMends(proof, evidence, ...first) {
  openPanel("What went wrong?", [h("p.quote", sentenceAt(proof, evidence)), first.length > 0 && h("ul.facts", first), mends(proof, evidence, { situation: evidence.concept })]);
}

/** What was read from the text, or worked out, is no edge of the graph, and so is mended in another way. */
export function linkFact(proof, evidence, edge, sentence) {
  const { subject, relation, object, source } = edge;
  if (source !== "this text" && relation in vocabulary.relations) return edgeFact(edge, proof.revision, sentence);
  const words = sentence || [h("strong", plainName(subject)), ` ${reads(relation)} `, h("strong", plainName(object))];
  if (relation === "HasPolarity") return fact(words, "", () => correctFeeling(subject));
  return fact(words, source === "this text" ? "Read from this text" : "A turn of phrase", () => openMends(proof, evidence));
}

export function denySituation(concept, sentence, since) {
  const words = h("input", { required: true, longest: 1000, value: sentence });
  const statements = () => (words.value.trim() ? [{ action: "add", subject: concept, relation: "Counterexample", object: words.value, exact: [concept] }] : []);
  const view = [field("Sentence", words), h("p.faint", "Sentences like this one will no longer be read as ", named(concept), ".")];
  return openPanel(`Not “${plainName(concept)}”`, editForm(view, statements, { revision: since }, { tries: true }));
}

function chooseSense(proof, span) {
  async function view() {
    const { name, cues } = (await readWord(proof, span)) ?? {};
    const concept = name && (await findConcept(name));
    if (!concept || !kind(name) || !cues.length) return h("p.notice", "No word beside it could tell its senses apart here. Go back, and teach what the sentence means.");
    const senses = await Promise.all(concept.senses.filter((each) => each !== name && kind(each) === kind(name)).map(findConcept));
    const [group, label, place] = [newId(), h("input", { longest: 60, placeholder: "A word or two, such as finance" }), h("div")];
    const cue = select(cues.map((each) => [each, plainName(each)]));
    let chosen;
    const option = (value, ...words) => h("label.choice", h("input", { type: "radio", name: group, oninput: () => ((chosen = value), fill(place, !value && field("Its label", label))) }), h("span", words));
    const subject = () => chosen || (chosen === "" && label.value.trim() && `${headword(name)} (${label.value.trim()})${name.slice(-2)}`);
    const statements = () => (subject() ? [{ action: "add", subject: subject(), relation: "CuedBy", object: cue.value, exact: [chosen, cue.value].filter(Boolean) }] : []);
    return editForm([
      h("p.statement", "Here it was read as ", named(name), " ", affectChips(concept.affect)),
      h("fieldset", h("legend", "Which sense is meant?"),
        senses.map((each) => option(each.name, plainName(each.name), plainName(each.name) === headword(name) && ", as usual", " ", affectChips(each.affect, { most: 2 }))),
        option("", "A new one, with no feeling")),
      place, field("Which word shows it?", cue),
    ], statements, { revision: proof.revision }, { tries: true });
  }
  return openPanel(`The sense of ${proof.quoted(span)}`, view());
}
