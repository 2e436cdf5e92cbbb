// Writing a workspace rule: a short form drafts it, the file can then be edited freely, and its examples must pass.
import { get, post, send } from "../api.js";
import { codeEditor } from "../code.js";
import { action, button, field, fill, fold, form, h, select, toast } from "../dom.js";
import { signature } from "../edit.js";
import { catchUp } from "../live.js";
import { closePanel, openPanel } from "../panel.js";
import { count, vocabulary } from "../words.js";

const EFFECTS = [["{scale: 0}", "set the feeling aside"], ["{scale: 0.5}", "weaken the feeling"], ["{scale: 1.5}", "strengthen the feeling"], ["{like: negation}", "turn the feeling round"]];
const REACHES = [["sentence", "the whole sentence"], ["rest of clause", "the rest of their clause"], ["modified", "the word that they modify"]];

function drafter(write) {
  const input = (placeholder) => h("input", { placeholder });
  const [cue, why, example, counter] = ["per caller", "It is not the writer’s own view.", "Per caller, the room was awful.", "The room was awful."].map((words) => input(`e.g. ${words}`));
  cue.required = why.required = true;
  const [effect, reach, outcome] = [select(EFFECTS), select(REACHES), select(["neutral", "negative", "positive"].map((label) => [label, label]))];
  const quoted = (control) => JSON.stringify(control.value.trim());
  const draft = () => write([
    `- id: ${cue.value.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.slice(0, 6).join("-") ?? "our"}-rule`,
    `  why: ${quoted(why)}`,
    `  when: {cue: ${quoted(cue)}, reach: ${reach.value}}`,
    `  then: ${effect.value}`,
    `  examples:\n    - {text: ${quoted(example)}, polarity: ${outcome.value}}`,
    `  counterexamples:\n    - {text: ${quoted(counter)}}\n`,
  ].join("\n"));
  draft();
  return h("fieldset", { oninput: draft },
    field("When a text has the words", cue), h("div.pair", field("They should", effect), field("In", reach)), field("Because", why),
    h("div.pair.wide", field("An example", example), field("Which should be", outcome)), field("A text where the rule should not apply", counter));
}

function reference() {
  const terms = (pairs) => h("dl.terms", pairs.map(([name, words]) => [h("dt", h("code", name)), h("dd", words)]));
  return fold("What a rule can say", terms([
    ["cue", "The words that set it off. Separate several with ;"], ["reach", vocabulary.reaches.join(", ")],
    ["then", "scale, polarity and emotions multiply; like copies another rule’s effect; evoke adds a concept"],
    ["examples", "Each has a text, and may have polarity, has, lacks, above, below or compare"], ["target", "Limits it to evidence with any of these features, or with “not” before one:"],
    ...Object.entries(vocabulary.features),
  ]));
}

/** Without `name`, a new file. */
export function editRules(files, name) {
  let was = name ? files[name] : "";
  const [editor, outcome] = [codeEditor("yaml", was), h("div.stack", { role: "status" })];
  let free = "our-rules";
  for (let number = 2; `${free}.yaml` in files; number++) free = `our-rules-${number}`;
  const file = h("input", { value: name ?? free, required: true, readonly: !!name, pattern: "[\\p{L}\\p{N}_][\\p{L}\\p{N}_ \\-]*(\\.ya?ml)?", title: "Letters, digits, spaces and hyphens" });
  const signed = signature({ required: false });
  const path = () => `/api/rules/${encodeURIComponent(file.value)}`;
  const done = async (message) => (closePanel(), await catchUp(), toast(message));

  async function passes() {
    if (!file.form.reportValidity()) return false;
    const { faults, notes, examples } = await post(`${path()}/check`, { text: editor.read() });
    // Whoever fills in the form sees neither the file's lines nor the rule's id.
    const placed = ({ line, message }) => (helper && !helper.hidden ? message.replace(/^\S+-rule: (.)/, (_, first) => first.toUpperCase()) : `${line ? `Line ${line}: ` : ""}${message}`);
    const fault = (each) => h("p.notice.bad", `✗ ${placed(each)}.`);
    const note = (each) => h("p.notice", `${placed(each)}.`);
    fill(outcome, faults.length ? faults.slice(0, 5).map(fault) : [h("p.notice.good", `✓ All ${count(examples, "example")} pass.`), ...notes.map(note)]);
    return !faults.length;
  }
  const showTheirs = action(async () => {
    was = (await get("/api/rules")).files[name] ?? "";
    fill(outcome, h("p.notice", "Your text is kept above, and saving will now replace this, the file as it stands:"), h("pre.code.theirs", was || "(deleted)"));
  });
  const offerTheirs = (error) => {
    throw Object.assign(error, { remedy: name && error.status === 409 && button("Show the new state", showTheirs, "link") });
  };
  const save = action(async () => (await passes()) && done(`Saved ${(await send("PUT", path(), { text: editor.read(), was, ...signed.read() }).catch(offerTheirs)).name}.`), outcome);
  const remove = action(async () => confirm(`Delete ${name}? The history can bring it back.`) && (await post(`${path()}/delete`, { was, ...signed.read() }), done(`Deleted ${name}.`)), outcome);
  const helper = !name && drafter(editor.write);
  editor.view.addEventListener("input", () => helper && (helper.hidden = helper.disabled = true)); // or the form would overwrite what is typed
  const asFile = [field("The rule file", editor.view), reference(), field("File name", file)];
  openPanel(name ? `Edit ${name}` : "Write a rule", form("edit", save,
    h("div.stack", { oninput: () => fill(outcome) }, helper, helper ? fold("Write it as a file instead", h("div.stack", asFile)) : asFile, signed.fields),
    h("div.panel-foot.stack", outcome, h("div.row", button("Run the examples", action(passes, outcome)), h("button.primary", "Save"), name && button("Delete this file", remove, "link")))));
}
