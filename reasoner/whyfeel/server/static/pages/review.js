// The review queue: the words that collections use and the graph lacks, and what learning has proposed.
import { collectionPath, get, post, send } from "../api.js";
import { conceptBox } from "../complete.js";
import { action, button, card, field, fold, form, h, select, toast } from "../dom.js";
import { saved, signature } from "../edit.js";
import { correctFeeling } from "../forms.js";
import { follow } from "../jobs.js";
import { catchUp } from "../live.js";
import { openPanel } from "../panel.js";
import { affectChips, count, term, vocabulary } from "../words.js";

const SHOWN = 6;

export async function reviewQueue(names) {
  const [proposals, ...lists] = await Promise.all([get("/api/proposals"), ...names.slice(0, 20).map((name) => get(`${collectionPath(name)}/unknown-words`))]);
  const words = [...Map.groupBy(lists.flat(), (each) => each.word).values()]
    .map((uses) => ({ ...uses[0], texts: uses.reduce((sum, each) => sum + each.texts, 0) }))
    .sort((a, b) => b.texts - a.texts);
  const list = (lines, none) => (lines.length ? [h("ul.facts", lines.slice(0, SHOWN)), lines.length > SHOWN && fold(`${lines.length - SHOWN} more`, h("ul.facts", lines.slice(SHOWN)))] : h("p.faint", none));
  return card("Review queue",
    h("h3", "Frequent words that whyfeel does not know"), list(words.map(unknownWord), "None at present."),
    h("h3", "Proposed concepts"), list(proposals.map(proposed), "None is waiting."),
    names.length > 0 && search(names));
}

function unknownWord({ word, texts, example }) {
  const dismissal = (method) => send(method, `/api/unknown-words/${encodeURIComponent(word)}/dismissal`).then(catchUp);
  const dismiss = action(async () => {
    await dismissal("POST");
    toast(`Dismissed “${word}”.`, button("Undo", action(async () => (await dismissal("DELETE"), toast("Undone."))), "link"));
  });
  return h("li.fact", h("div", h("strong", word), h("span.faint", ` in ${count(texts, "text")}`), h("small", `“${example}”`)),
    h("div.row", button("Teach it", () => correctFeeling(word, example), "correct", { "aria-label": `Teach it: ${word}` }), button("Dismiss", dismiss, "correct", { "aria-label": `Dismiss: ${word}` })));
}

function proposed(proposal) {
  const { id, terms, affect, parent, texts, examples } = proposal;
  const reject = action(async () => {
    await post(`/api/proposals/${id}/reject`);
    await catchUp();
    toast(`Rejected “${terms[0]}”. It will not be proposed again.`);
  });
  return h("li.fact",
    h("div", h("div.says", h("strong", terms.join(", ")), " ", affectChips(affect)), h("small", `${parent ? `A kind of ${term(parent)} · ` : ""}in ${count(texts, "text")}${examples.length ? ` · “${examples[0]}”` : ""}`)),
    h("div.row", button("Review", () => review(proposal), "correct", { "aria-label": `Review: ${terms[0]}` }), button("Reject", reject, "correct", { "aria-label": `Reject: ${terms[0]}` })));
}

function review({ id, terms, affect, parent, examples }) {
  const boxes = terms.map((value) => h("input", { type: "checkbox", checked: true, value }));
  const polarity = select([["", "As proposed"], ["-0.6", "Bad"], ["0", "Neutral"], ["0.6", "Good"]]);
  const emotion = select([["?", "As proposed"], ["", "None"], ...Object.keys(vocabulary.emotions).map((name) => [name, name])]);
  const [kind, signed, outcome] = [conceptBox({ value: parent ?? "" }), signature({ required: false }), h("div")];
  const accept = action(async () => {
    const amendments = { polarity: polarity.value ? Number(polarity.value) : null, emotion: emotion.value === "?" ? null : emotion.value, parent: kind.value };
    await saved(await post(`/api/proposals/${id}/accept`, { ...amendments, without: boxes.filter((box) => !box.checked).map((box) => box.value), ...signed.read() }));
  }, outcome);
  openPanel(`Proposal: “${terms[0]}”`, form("edit", accept,
    h("div.stack", h("p", "Proposed: ", affectChips(affect)), examples.map((text) => h("p.quote", text.slice(0, 400))),
      h("fieldset", h("legend", "Terms"), boxes.map((box) => h("label.choice", box, box.value))),
      field("Good or bad", polarity), field("Emotion", emotion), field("A kind of", kind)),
    h("div.panel-foot.stack", outcome, h("div.saving", signed.fields, h("button.primary", "Accept")))));
}

function search(names) {
  const [chosen, progress] = [select(names.map((name) => [name, name])), h("div")];
  const look = action(async () => {
    const { message } = await follow(await post(`${collectionPath(chosen.value)}/proposals`), progress);
    await catchUp();
    toast(message);
  }, progress);
  return [form("inline", look, field("Look for new terms in", chosen), h("button", "Find proposals")), progress];
}
