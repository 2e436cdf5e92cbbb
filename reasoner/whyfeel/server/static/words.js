// The engine's names and figures in plain words. Colour is only ever added to a word or a sign.
import { address } from "./api.js";
import { h } from "./dom.js";

/** Filled from /api/vocabulary before a page is drawn. */
export const vocabulary = {};

const MARK = /(?<=.)\/([nvar])$/;
const LEANING = 0.1;
/** The links of a proof that are no relation of the graph. */
const READ_FROM_TEXT = { RefersTo: "refers to" };

export const term = (concept) => concept.replace(MARK, "");
/** `gross (total)/a` → `gross`. */
export const headword = (concept) => term(concept).replace(/ \([^()]+\)$/, "");
/** An idiom is named by its pattern: `let <someone> down|off` → `let someone down`. */
export const plainName = (concept) => term(concept).replace(/<([a-z ]{3,})>/g, "$1").replace(/(?<=\w)\|[\w'|-]+/g, "");
export const kind = (concept) => vocabulary.parts_of_speech[concept.match(MARK)?.[1]] ?? "";
export const signed = (value) => (Math.abs(value) < 0.005 ? "0.00" : `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`);
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const side = (polarity = 0) => (polarity >= LEANING ? "positive" : polarity <= -LEANING ? "negative" : "neutral");
export const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
export const titled = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
export const wording = (phrasing) => `“${phrasing.replace(/<(some(?:one|thing))>/g, "($1)").replace(/<([^>]+)>/g, "(any $1)").replaceAll("|", "/")}”`;
export const reads = (relation) => vocabulary.relations[relation] ?? READ_FROM_TEXT[relation] ?? relation;
export const colour = (name) => vocabulary.emotions[vocabulary.dyads[name]?.[0] ?? name]?.colour ?? "#8a9099";

export const conceptAddress = (name) => address("/concepts", { name });
export const rowAddress = (collection, row) => address("/", { collection, row });
export const textAddress = (text) => `/#${new URLSearchParams({ text })}`;
export const conceptLink = (name) => h("a", { href: conceptAddress(name) }, plainName(name));
export const named = (concept) => [h("strong", plainName(concept)), kind(concept) && h("span.faint", ` (${kind(concept)})`)];
export const edgeInWords = (edge) => [conceptLink(edge.subject), ` ${reads(edge.relation)} `, conceptLink(edge.object)];

/** `kb/words/nouns-common.yaml` → `whyfeel's words: nouns common`. */
export function sourceInWords(source) {
  const shipped = source.match(/^kb\/(\w+)\/([\w-]+)\.yaml$/);
  return shipped ? `whyfeel’s ${shipped[1]}: ${shipped[2].replaceAll("-", " ")}` : source;
}

export const emotionChip = (name, figure) => h("span.chip", { "--colour": colour(name) }, h("i"), name, figure && [" ", h("b", figure)], " ");
export const sideChip = (label, figure) => h(`span.chip.${label}`, h("em", { "aria-hidden": "true" }), label, figure && [" ", h("b", figure)], " ");

export const strongest = (affect) => Object.entries(affect).filter(([name, value]) => name !== "polarity" && Math.abs(value) >= 0.005).sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));

export function affectChips(affect, { most = 3, change = false } = {}) {
  const chips = strongest(affect).slice(0, most).map(([name, value]) => emotionChip(name, change ? signed(value) : value.toFixed(2)));
  const { polarity = 0 } = affect;
  if (Math.abs(polarity) >= 0.005) chips.unshift(sideChip(polarity < 0 ? "negative" : "positive", Math.abs(polarity).toFixed(2)));
  return h("span.chips", chips.length ? chips : h("span.faint", "no feeling"));
}

export function verdictChips({ polarity, labels, ambiguous }) {
  return h("span.chips", sideChip(polarity.label), labels.map((name) => emotionChip(name)), ambiguous && h("span.tag", "ambiguous"));
}

export function changedTexts(texts) {
  const item = (each) => h("li", h("a.quote", { href: rowAddress(each.collection, each.row) }, each.text.slice(0, 300)), h("small", `${each.collection}, row ${each.row}: `, h("strong", each.changes.join("; "))));
  return texts.length > 0 && h("ul.changed", texts.map(item));
}
