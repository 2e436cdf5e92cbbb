// Facts as lines, each with its source and its "Correct this". The proof and the concept's page both use them.
import { button, h } from "./dom.js";
import { correctFact, correctFeeling } from "./forms.js";
import { affectChips, edgeInWords, named, sourceInWords } from "./words.js";

export function correctThis(what, correct, label = "Correct this") {
  return button(label, correct, "correct", { "aria-label": `${label}: ${what}` });
}

export function fact(words, source, correct, label) {
  const line = h("div.says", words);
  const what = [...line.childNodes].map((node) => node.textContent).join(" ").replace(/\s+/g, " ").trim();
  return h("li.fact", h("div", line, source && h("small", source)), correctThis(what, correct, label));
}

export const edgeFact = (edge, since, words) => fact(words || edgeInWords(edge), sourceInWords(edge.source), () => correctFact(edge, since));

export function groundFacts(grounds, since) {
  const seen = new Set();
  const fresh = ({ subject, relation, object }) => seen.size < seen.add(JSON.stringify([subject, relation, object])).size;
  return grounds.map(({ path, concept, affect, source, fitted }) => [
    path.filter(fresh).map((edge) => edgeFact(edge, since)),
    fact(
      [named(concept), fitted ? " was adjusted by " : " carries ", affectChips(affect, { change: fitted })],
      fitted ? `Learned from labelled texts: ${source}` : sourceInWords(source),
      () => correctFeeling(concept),
    ),
  ]);
}
