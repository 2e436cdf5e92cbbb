// The forms that change knowledge. Each opens in the panel and turns its controls into an edit's statements.
import { findConcept } from "./api.js";
import { conceptBox } from "./complete.js";
import { button, debounced, field, fill, h, newId, problem, select } from "./dom.js";
import { editForm, revision } from "./edit.js";
import { openPanel } from "./panel.js";
import { affectChips, colour, kind, named, reads, signed, sourceInWords, strongest, term, vocabulary, wording } from "./words.js";

const PRESETS = { Bad: -0.6, Neutral: 0, Good: 0.6 };
export const APPRAISALS = { good: "It is welcome", bad: "It is unwelcome", self: "It is one’s own doing", other: "It is somebody else’s doing", ahead: "It is yet to come", unexpected: "It is unexpected" };

function slider(label, value, { low = 0, tint = "var(--accent)" } = {}) {
  const input = h("input", { id: newId(), type: "range", min: low, max: 1, step: 0.01, "--colour": tint });
  const figure = h("output", { for: input.id, "aria-hidden": "true" });
  const control = {
    view: h("div.slider", h("label", { for: input.id }, label), input, figure),
    get value() {
      return input.valueAsNumber;
    },
    set value(next) {
      input.value = next;
      figure.textContent = low ? signed(control.value) : control.value.toFixed(2);
      control.view.classList.toggle("zero", !control.value);
    },
  };
  input.addEventListener("input", () => (control.value = input.value));
  control.value = value;
  return control;
}

/** Sliders for a whole affect: only those that were moved are saved. They start from `held`, with the figures in `moved` over it. */
function affectControls(held, moved = {}) {
  const affect = { ...held, ...moved };
  const [polarity, emotions, grid] = [slider("Bad to good", affect.polarity ?? 0, { low: -1 }), {}, h("div.sliders")];
  const add = (name, value) => grid.append((emotions[name] = slider(name, value, { tint: colour(name) })).view);
  Object.keys(vocabulary.emotions).forEach((name) => add(name, affect[name] ?? 0));
  strongest(affect).filter(([name]) => !emotions[name]).forEach(([name, value]) => add(name, value));

  let lean = Math.sign(polarity.value);
  const silence = () => {
    const turned = lean !== (lean = Math.sign(polarity.value));
    for (const [name, each] of Object.entries(emotions)) if (turned && vocabulary.valences[name] * lean < 0) each.value = 0;
  };
  const preset = ([label, value]) => button(label, () => {
    polarity.value = value;
    if (!value) Object.values(emotions).forEach((each) => (each.value = 0));
    polarity.view.dispatchEvent(new Event("input", { bubbles: true }));
  });
  // An emotion brings its polarity with it, as in the engine, until one is chosen.
  let chosen = "polarity" in moved;
  const follow = () => {
    if (chosen) return;
    const raised = Object.entries(emotions).filter(([name, each]) => each.value && each.value !== (first[name] ?? 0));
    const brought = raised.reduce((sum, [name, each]) => sum + 0.7 * vocabulary.valences[name] * each.value, 0);
    polarity.value = brought && first.polarity * Math.sign(brought) < Math.abs(brought) / 2 ? brought : first.polarity;
    silence();
  };
  grid.addEventListener("input", follow);
  polarity.view.addEventListener("input", () => ((chosen = true), silence()));
  const blends = select([["", "Add a blend, such as contempt…"], ...Object.keys(vocabulary.dyads).sort().map((name) => [name, name])], "", { "aria-label": "Add a blend" });
  blends.addEventListener("input", () => {
    if (blends.value && !emotions[blends.value]) add(blends.value, 0.6);
    blends.value = "";
    follow();
  });
  const figures = () => Object.entries({ polarity, ...emotions }).map(([name, each]) => [name, each.value]);
  const first = Object.fromEntries(figures());
  const changed = () => Object.fromEntries(figures().filter(([name, value]) => name in moved || value !== (first[name] ?? 0) || (name === "polarity" && chosen)));
  return {
    moved: changed,
    view: [
      h("fieldset", h("legend", "Is it good or bad?"), h("div.presets", Object.entries(PRESETS).map(preset)), polarity.view),
      h("fieldset", h("legend", "Which emotions does it carry?"), grid, blends),
    ],
    /** Nothing, if no slider has moved. */
    read() {
      const { polarity: leaning, ...felt } = changed();
      if (leaning === undefined && !Object.keys(felt).length) return null;
      return figures().some(([, value]) => value) ? { polarity: leaning, emotions: felt } : { only: true };
    },
  };
}

/** How one concept feels. For a name that is new, or none, the name can be typed, and the sliders follow what it names. */
export function correctFeeling(name, example) {
  const words = h("input", { value: term(name ?? ""), required: true, longest: 200, autofocus: !name });
  const [present, sliders] = [h("div.stack", { "aria-live": "polite" }), h("div.stack", { oninput: () => (touched = true) })];
  let [concept, controls, shown, touched, latest] = [null, null, null, false, 0];

  async function show(wanted) {
    const [mine, typed, before] = [++latest, words.value, await revision()];
    const found = wanted.trim() ? await findConcept(wanted) : null;
    if (mine !== latest) return;
    [concept, shown, seen.revision] = [found, typed, found?.revision ?? before];
    controls = affectControls(concept?.affect ?? {}, controls?.moved());
    fill(sliders, controls.view);
    fill(present, concept && presentFeeling(concept, choose));
    if (touched) present.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const choose = (wanted) => show(wanted).catch((error) => fill(present, problem(error)));
  const seen = { renew: () => show(concept?.name ?? words.value) };
  words.addEventListener("input", debounced(() => choose(words.value), 200));
  const target = () => (concept ? { concept: concept.name, exact: [concept.name] } : { concept: words.value });
  const statements = () => (touched && shown === words.value && shown.trim() && controls.read() ? [{ action: "set", ...target(), ...controls.read() }] : []);
  const view = () => [!concept && field("Word or phrase", words), present, example && h("p.quote", example), sliders];
  return openPanel(name ? `How should “${term(name)}” feel?` : "Add a word or phrase", show(name ?? "").then(() => editForm(view(), statements, seen)));
}

function presentFeeling({ name, affect, senses }, choose) {
  const others = senses.filter((sense) => sense !== name).map((sense) => button(`Change ${term(sense) === term(name) ? `the ${kind(sense) || "phrase"}` : `“${term(sense)}”`} instead`, () => choose(sense), "link"));
  return [
    h("p", named(name), " now carries ", affectChips(affect, { most: 12 })),
    h("p.faint", "This changes it in every text, and passes on to related concepts. ", others.map((each) => [each, " "])),
  ];
}

function edgeControls({ subject = "", relation = "IsA", object = "", weight = 1, exact = [] }) {
  const ends = [conceptBox({ value: subject, exact: exact.includes(subject), required: true, autofocus: !subject }), conceptBox({ value: object, exact: exact.includes(object), required: true, autofocus: !!subject && !object })];
  const [link, strength] = [select(Object.entries(vocabulary.relations), relation), slider("How surely", weight)];
  return {
    view: h("div.stack", field("Concept", ends[0]), field("Relation", link), field("Other concept", ends[1]), strength.view),
    read: () => ({ subject: ends[0].value, relation: link.value, object: ends[1].value, weight: strength.value, exact: ends.filter((end) => end.exact).map((end) => end.value) }),
  };
}

export function addFact(start, since) {
  const controls = edgeControls(start);
  const statements = () => [{ action: "add", ...controls.read() }].filter((each) => each.subject && each.object);
  return openPanel("Add a fact", editForm([h("p.faint", "A concept that does not exist yet is made."), controls.view], statements, { revision: since }));
}

export function correctFact(edge, since) {
  const { subject, relation, object } = edge;
  const exact = [subject, object];
  const [controls, removal, group] = [edgeControls({ ...edge, exact }), { action: "remove", subject, relation, object, exact }, newId()];
  const [remove, change, place] = [h("input", { type: "radio", name: group }), h("input", { type: "radio", name: group }), h("div")];
  const statements = () => {
    if (!change.checked) return remove.checked ? [removal] : [];
    const next = controls.read();
    const moved = ["subject", "relation", "object"].some((part) => next[part] !== edge[part]);
    return next.subject && next.object ? [...(moved ? [removal] : []), { action: "add", ...next }] : [];
  };
  const view = [
    h("p.statement", named(subject), ` ${reads(relation)} `, named(object), h("small", `From ${sourceInWords(edge.source)}`)),
    h("fieldset", { oninput: () => fill(place, change.checked && controls.view) }, h("legend", "What is wrong?"), h("label.choice", remove, "It is not true: remove it"), h("label.choice", change, "It should say something else")),
    place,
  ];
  return openPanel("Correct a fact", editForm(view, statements, { revision: since }));
}

export function removePhrasing(concept, phrasing, since) {
  const view = h("p.statement", `${wording(phrasing)} will no longer be read as `, named(concept), ".");
  return openPanel("Remove a wording", editForm(view, () => [{ action: "remove", subject: concept, relation: "SaidAs", object: phrasing, exact: [concept] }], { revision: since }));
}

export function removeExample(concept, { text, counter }, since) {
  const view = h("p.statement", `“${text}” will no longer be ${counter ? "a counterexample" : "an example"} of `, named(concept), ".");
  return openPanel("Remove a sentence", editForm(view, () => [{ action: "remove", subject: concept, relation: counter ? "Counterexample" : "Example", object: text, exact: [concept] }], { revision: since }));
}

/** One that is inherited is changed where it is said, or overruled here by its rival. */
export function correctAppraisal({ name, appraised_by: sayers, revision: since }, appraisal) {
  const [sayer, group] = [sayers[appraisal], newId()];
  const rival = vocabulary.rival_appraisals.find((pair) => pair.includes(appraisal))?.find((each) => each !== appraisal);
  const way = (action, subject, object) => ({
    statement: { action, subject, relation: "AppraisedAs", object, exact: [subject] },
    words: [action === "add" ? "Say of " : "Stop saying of ", named(subject), subject !== name && " and all its kinds", `: ${APPRAISALS[object].toLowerCase()}.`],
  });
  const ways = sayer ? [rival && way("add", name, rival), way("remove", sayer, appraisal)].filter(Boolean) : [way("add", name, appraisal)];
  let chosen = ways.at(sayer === name ? -1 : 0);
  const option = (each) => h("label.choice", h("input", { type: "radio", name: group, checked: each === chosen, oninput: () => (chosen = each) }), h("span", each.words));
  const view = [sayer && sayer !== name && h("p.statement", named(name), " has this as a kind of ", named(sayer), "."), h("fieldset", h("legend", "What should change?"), ways.map(option))];
  return openPanel("Judge a situation", editForm(view, () => [chosen.statement], { revision: since }));
}

export function removeConcept(name, since) {
  const view = h("p.statement", named(name), " will be removed, with its facts and wordings. You can undo this under History.");
  return openPanel("Remove a concept", editForm(view, () => [{ action: "remove", subject: name, exact: [name] }], { revision: since }));
}
