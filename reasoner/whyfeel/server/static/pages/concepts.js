// Any concept of the graph: its feeling, where that came from, and its links.
import { address, findConcept, get } from "../api.js";
import { conceptBox } from "../complete.js";
import { button, card, field, fold, h, heading, joined, loader } from "../dom.js";
import { neighbourhood } from "../drawings.js";
import { edgeFact, fact, groundFacts } from "../facts.js";
import { APPRAISALS, addFact, correctAppraisal, correctFeeling, removeConcept, removeExample, removePhrasing } from "../forms.js";
import { status } from "../live.js";
import { denySituation } from "../mend.js";
import { teach } from "../teach.js";
import { affectChips, conceptAddress, conceptLink, count, headword, kind, term, vocabulary, wording } from "../words.js";

const STARTS = ["dog/n", "delay/n", "lose a pet", "hospital/n", "sturdy/a", "refund/n"];
const [SHOWN, LISTED] = [8, 40];

export function draw(main, parameters) {
  const [name, place] = [parameters.get("name"), h("div.stack")];
  const search = conceptBox({ placeholder: "A word, a phrase or a situation", autofocus: !name, onpick: (picked) => location.assign(conceptAddress(picked)) });
  main.append(
    heading("Concepts", "What whyfeel knows of each word, phrase and situation.", h("div.row", button("Teach by example", () => teach(), "primary"), button("Add a word or phrase", () => correctFeeling()))),
    h("div.search", field("Search concepts", search)), place);
  return loader(place, async () => {
    if (!name) return h("p.faint", "Or start from ", joined(STARTS.map(conceptLink), ", "), ".");
    const concept = await findConcept(name);
    if (concept?.name.endsWith(" (code)")) return location.replace(address("/codes", { code: concept.name }));
    return concept ? page(concept) : missing(name);
  });
}

async function missing(name) {
  const { concepts } = await get("/api/concepts", { q: term(name).slice(0, 200), limit: 8 });
  return card(`There is no concept called “${term(name)}”`,
    concepts.length > 0 && h("p", "Similar: ", joined(concepts.map((each) => conceptLink(each.name)), ", ")),
    h("div.row", button("Give it a feeling", () => correctFeeling(name), "primary"), button("Say what kind of thing it is", () => addFact({ subject: name }, status.revision))));
}

const shortened = (lines, noun) => [h("ul.facts", lines.slice(0, SHOWN)), lines.length > SHOWN && fold(count(lines.length - SHOWN, `more ${noun}`), h("ul.facts", lines.slice(SHOWN)))];

function page(concept) {
  const { name, affect, senses, grounds, edges, degree, phrasings, examples, appraised_by: sayers, members, situation, revision } = concept;
  const others = senses.filter((sense) => sense !== name).map((sense) => h("a", { href: conceptAddress(sense) }, term(sense) === term(name) ? kind(sense) || "phrase" : term(sense)));
  const phrasing = (text) => fact(wording(text), "", () => removePhrasing(name, text, revision), "Remove");
  const example = (each) => (each.source.startsWith("kb/")
    ? fact(`“${each.text}”`, "", () => denySituation(name, each.text, revision))
    : fact(`${each.counter ? "Not " : ""}“${each.text}”`, each.source, () => removeExample(name, each, revision), "Remove"));
  const appraisal = (each) => fact([APPRAISALS[each] ?? each, ": ", h("strong", sayers[each] ? "yes" : "not said")], sayers[each] && sayers[each] !== name && `As a kind of ${sayers[each]}`, () => correctAppraisal(concept, each), "Change");
  return [
    h("section.card.summary",
      h("div.stack",
        h("div", h("h2.name", term(name)), h("p.faint", situation ? "situation" : kind(name), others.length > 0 && [" · also as ", joined(others, ", ")])),
        affectChips(affect, { most: 12 })),
      h("div.row", button("Change its feeling", () => correctFeeling(name), "primary"), button("Remove", () => removeConcept(name, revision)))),
    edges.length > 0 && card("Neighbourhood", neighbourhood(concept, innerWidth < 720), h("p.faint.small", "Click a concept to go to it. + marks a positive one, − a negative one.")),
    h("div.columns.even",
      h("div.stack",
        card("Where its feeling comes from", grounds.length ? h("ol.steps", groundFacts(grounds, revision)) : h("p.faint", "Nobody has rated it, and nothing reaches it from its neighbours.")),
        card("Other ways to say it", shortened(phrasings.map(phrasing), "wording"), h("p", button("Add a wording", () => teach({ concept: name, situation })))),
        situation && card("Sentences that show it", shortened(examples.map(example), "sentence"), h("p", button("Add a sentence", () => teach({ concept: name, situation, alike: true })))),
        situation && card("How it is judged", h("ul.facts", vocabulary.appraisals.map(appraisal)))),
      h("div.stack", membersCard(concept), card(count(degree, "fact"), shortened(edges.map((edge) => edgeFact(edge, revision)), "fact"),
        degree > edges.length && h("p.faint", `The ${edges.length} strongest are listed. SPARQL can give them all.`),
        h("p", button("Add a fact", () => addFact({ subject: name, exact: [name] }, revision)))))),
  ];
}

/** The words that "any crop" matches, and those that people only call one. */
function membersCard({ name, members, edges, revision }) {
  const loose = edges.filter((edge) => edge.object === name && ["IsA", "SeenAs"].includes(edge.relation) && !members.includes(headword(edge.subject)));
  const admit = ({ subject }) => addFact({ subject, object: name, exact: [subject, name] }, revision);
  const outsider = (edge) => fact([conceptLink(edge.subject), " is not matched"], "It is one only loosely, or in a rare sense", () => admit(edge), "Count it in");
  const links = (listed) => h("p", joined(listed.map(conceptLink), ", "));
  return members.length + loose.length > 0 && card(`What “any ${term(name)}” matches`,
    links([term(name), ...members.slice(0, LISTED)]), members.length > LISTED && fold("More of them", links(members.slice(LISTED))), shortened(loose.map(outsider), "word"));
}
