// Teaching by example: sentences as one would say them, what they mean, and how they were read.
import { post } from "./api.js";
import { conceptBox } from "./complete.js";
import { button, debounced, field, fill, h, loader, newId, select } from "./dom.js";
import { editForm, revision } from "./edit.js";
import { addFact } from "./forms.js";
import { openPanel } from "./panel.js";
import { named, plainName, reads, vocabulary, wording } from "./words.js";

const MEANINGS = {
  feeling: ["It carries a feeling", "The locusts ate the barley."],
  kind: ["It is a kind of situation", "The dairy cut the milk price."],
  plain: ["It is plain: nothing is felt", "The kill switch is on the left."],
  fact: ["It states a fact about things", "A drench prevents worms. Milking should take at most 2 hours."],
};
const FACTS = "Say what a thing is for, prevents or causes; what it should be; how much is normal; or whose side a role is on. For example: “A dibber is for planting.” “Silage should be sweet.” “A bale should cost at most £45.” “A bailiff is against us.” “Teff is a kind of crop.”";
const STRENGTHS = [["0.4", "mild"], ["", "clear"], ["1", "intense"]];
const KEEP = " keep";
const IGNORE = " ignore";

function feelings() {
  const group = (label, names) => h("optgroup", { label }, names.map((name) => h("option", name)));
  return h("select", h("option", { value: "" }, "Choose…"), group("Emotions", Object.keys(vocabulary.emotions)), group("No emotion in particular", ["good", "bad", "neutral"]), group("Blends", Object.keys(vocabulary.dyads).sort()));
}

/** With `concept`, the sentences are other ways to say it, and there is no meaning to pick. */
export function teach({ sentences = "", meaning = "feeling", concept, situation = !concept, alike = false } = {}) {
  const area = h("textarea", { rows: 2, required: true, longest: 1000, value: sentences, autofocus: true });
  const [feeling, strength, kind] = [feelings(), select(STRENGTHS, ""), conceptBox({ situations: true, placeholder: "Such as setback, or being cheated" })];
  const paraphrases = h("input", { type: "checkbox", checked: alike });
  const [details, shown, chosen, group] = [h("div.stack"), h("section.stack", { "aria-label": "How it was read", "aria-live": "polite" }), new Map(), newId()];
  let ready = false;

  const choices = () => {
    const having = (wanted) => [...chosen].filter(([, use]) => use === wanted).map(([word]) => word);
    return { keep: having(KEEP), ignore: having(IGNORE), widen: Object.fromEntries([...chosen].filter(([, use]) => use !== KEEP && use !== IGNORE)) };
  };
  const read = loader(shown, async (wanted) => {
    if (!area.value.trim() || meaning === "plain") return (ready = !!area.value.trim()), announce(), [];
    const fact = meaning === "fact";
    const { readings, facts } = await post("/api/edits/reading", { sentences: area.value, fact, ...(fact ? {} : choices()) }).catch((error) => {
      const again = () => (chosen.clear(), changed());
      throw Object.assign(error, { remedy: fact ? button("Pick it from lists", () => addFact({}, seen.revision), "link") : chosen.size > 0 && button("Start its words afresh", again, "link") });
    });
    if (!wanted()) return [];
    const words = readings.flatMap((each) => each.words.map((word) => word.base));
    for (const word of chosen.keys()) if (!words.includes(word)) chosen.delete(word);
    ready = true;
    announce();
    const focused = document.activeElement.dataset.word;
    setTimeout(() => focused && [...shown.querySelectorAll("select")].find((each) => each.dataset.word === focused)?.focus());
    return [h("h3", "How it was read"), readings.map((each) => reading(each, (word, use) => (chosen.set(word, use), changed()))), facts.map((each) => statement(each, seen))];
  });
  const announce = () => shown.dispatchEvent(new Event("ready", { bubbles: true }));
  const soon = debounced(read, 300);
  const changed = () => ((ready = false), announce(), soon());
  area.addEventListener("input", changed);

  const offer = () => {
    const also = situation && h("label.choice", paraphrases, "Also find sentences that say the same in other words");
    area.placeholder = concept ? "" : MEANINGS[meaning][1];
    fill(details, concept ? also : {
      feeling: [h("div.pair.wide", field("Feeling", feeling), field("Strength", strength)), also],
      kind: [field("Kind of situation", kind), also],
      plain: h("p.faint", "In sentences like these, loaded words will be read as terms and not as feelings."),
      fact: h("p.faint", FACTS),
    }[meaning]);
  };
  const option = ([name, [label]]) => h("label.choice", h("input", { type: "radio", name: group, checked: name === meaning, oninput: () => ((meaning = name), offer(), changed()) }), label);
  const meant = () => {
    const worded = { ...choices(), alike: paraphrases.checked };
    if (concept) return { ...worded, name: concept, exact: [concept] };
    if (meaning === "feeling") return feeling.value && { ...worded, feeling: feeling.value, weight: Number(strength.value) || null };
    if (meaning === "kind") return kind.value && (kind.value === "plain" ? { kind: "plain" } : { ...worded, kind: kind.value });
    return meaning === "fact" ? { fact: true } : { kind: "plain" };
  };
  const statements = () => (ready && meant() ? [{ action: "teach", sentences: area.value, ...meant() }] : []);
  const seen = {};
  const view = [field("A sentence or two, as you would say them", area), !concept && h("fieldset", h("legend", "What does it mean?"), h("div.meanings", Object.entries(MEANINGS).map(option))), details, shown];
  offer();
  read();
  const waiting = concept ? "Type a sentence to see what it would do." : "Type a sentence and say what it means, to see what it would do.";
  const drawn = revision().then((now) => ((seen.revision = now), editForm(view, statements, seen, { tries: true, waiting })));
  return openPanel(concept ? `Another way to say “${plainName(concept)}”` : "Teach by example", drawn);
}

function reading({ wording: text, words }, choose) {
  return h("div.reading", h("p", h("strong", wording(text)), h("small", "It matches in any tense, active or passive, with other words in between.")), words.map((word) => wordLine(word, choose)));
}

function wordLine({ text, base, role, key, known, classes }, choose) {
  const widened = classes.find(({ name }) => key === `<${name}>`);
  const open = key.startsWith("<") && !widened;
  const options = [open && ["", `any${key.slice(5, -1)}`], [KEEP, "this word"], ...classes.map(({ name, members }) => [name, `any ${name}: ${members.slice(0, 4).join(", ")}${members.length > 4 ? "…" : ""}`]), [IGNORE, "leave it out"]];
  const control = select(options.filter(Boolean), widened?.name ?? (open ? "" : key ? KEEP : IGNORE), { id: newId(), "data-word": base, oninput: () => choose(base, control.value) });
  return h(key ? "div.word-line" : "div.word-line.left-out",
    h("label", { for: control.id }, h("strong", text), h("span.faint.small", ` ${role}`)), control,
    widened && h("small", `Any ${widened.name} means: ${[widened.name, ...widened.members].join(", ")}${widened.more ? ", and more" : ""}.`),
    !known && h("small", "whyfeel does not know this word, and will learn it as you spelt it."));
}

function statement({ subject, relation, object }, seen) {
  const adjust = button("Adjust", () => addFact({ subject, relation, object }, seen.revision), "correct");
  return h("div.reading.fact", h("p", named(subject), ` ${reads(relation)} `, h("strong", plainName(object))), adjust);
}
