// What every edit has in common: a preview that follows the controls, a reason, saving, and the chance to undo.
import { get, post } from "./api.js";
import { action, button, debounced, field, fill, fold, form, h, loader, problem, toast } from "./dom.js";
import { follow } from "./jobs.js";
import { catchUp } from "./live.js";
import { closePanel } from "./panel.js";
import { affectChips, changedTexts, count, named, verdictChips } from "./words.js";

/** The text on show, which a preview reads before and after, with its question and speaker if it has them. */
export const subject = { text: null, turn: {} };

const author = () => localStorage.getItem("author") || null;

/** The fields for a reason and a name, and a way to read them. */
export function signature({ required = true } = {}) {
  const reason = h("input", { required, longest: 2000, placeholder: "Why change it?" });
  const name = h("input", { value: author(), longest: 200, autocomplete: "name", placeholder: "Optional", oninput: () => localStorage.setItem("author", name.value.trim()) });
  return { fields: h("div.signature", field("Reason", reason), field("Your name", name)), read: () => ({ reason: reason.value, author: author() }) };
}

/** `note` is what the preview said of the text on show, if that stays as it is. */
export async function saved(entry, note = "") {
  closePanel();
  await catchUp();
  const undo = action(async () => {
    const { notes } = await post(`/api/history/${entry.id}/undo`, { author: author(), since: entry.id });
    await catchUp();
    toast(["Undone.", ...notes].join(" "));
  });
  toast([`Saved. ${entry.plainly.summary}.`, note, ...entry.notes].join(" "), entry.kind !== "undo" && button("Undo", undo, "link"));
}

export const revision = async () => (await get("/api/status")).revision;

/**
 * `statements` reads the controls, and gives none while there is nothing to save. `seen.revision` is the one that they
 * show. After a conflict `seen.renew` brings them up to date, and all that was filled in stays. With `tries` there is a box for
 * sentences to try it on. Controls that finish their work later send the event "ready".
 */
export function editForm(controls, statements, seen, { tries = false, waiting = "Make a change above to see what it would do." } = {}) {
  const renew = action(async () => {
    if (seen.renew) await seen.renew();
    else seen.revision = await revision();
    fill(outcome, h("p.notice", { role: "status" }, "Your changes are kept, and now lie over the new state. Check the preview before you save."));
    changed();
  });
  const offerRenewal = (error) => {
    throw Object.assign(error, { remedy: error.status === 409 && button("Show the new state", renew, "link") });
  };
  const [effects, outcome, signed] = [h("div.stack", { "aria-live": "polite" }), h("div"), signature()];
  const save = h("button.primary", { disabled: true }, "Save");
  const trying = h("textarea", { rows: 2, longest: 2000, placeholder: "One to a line", oninput: () => soon() });
  let note = "";
  const preview = loader(effects, async (wanted) => {
    const edit = { statements: statements(), since: seen.revision };
    if (!edit.statements.length) return h("p.faint", `${waiting} Nothing is saved until you say so.`);
    const found = await post("/api/edits/preview", { ...edit, ...subject.turn, text: subject.text, tries: trying.value.split("\n").filter((line) => line.trim()) }).catch(offerRenewal);
    if (wanted()) [save.disabled, note] = [false, found.note];
    return effectsOf(found, edit);
  });
  const soon = debounced(preview, 300);
  const changed = () => {
    save.disabled = true;
    effects.setAttribute("aria-busy", "true");
    soon();
  };
  const submit = action(async () => saved(await post("/api/edits", { statements: statements(), since: seen.revision, ...signed.read() }).catch(offerRenewal), note), outcome);
  preview();
  return form(tries ? "edit.wide" : "edit", submit,
    h("div.stack", { oninput: changed, onready: changed }, controls),
    h("div.stack", tries && field("Try it on other sentences", trying), h("section.preview.stack", { "aria-label": "Preview" }, h("h3", "Preview"), effects)),
    h("div.panel-foot.stack", outcome, h("div.saving", signed.fields, save)));
}

/** `edit` is what "Try it on all" sends; an undo has none. */
export function effectsOf({ before, after, note, tries, notes, concepts, shifted, saved: trial }, edit) {
  const tried = (each) => h("li", h("span.quote", each.after.text), h("span.chips", verdictChips(each.before), "→", verdictChips(each.after)), each.note && h("small", each.note));
  const affect = (figures, absent) => (figures ? affectChips(figures, { most: 2 }) : h("span.faint", absent));
  const shift = (each) => h("li", h("span", named(each.concept)), h("span.chips", affect(each.before, "new"), "→", affect(each.after, "removed")));
  return [
    notes.map((words) => h("p.notice", words)),
    before && h("dl.compare", h("dt", "This text now"), h("dd", verdictChips(before)), h("dt", "After saving"), h("dd", verdictChips(after))),
    note && h("p.notice", note),
    tries.length > 0 && h("ul.shifts", { "aria-label": "Sentences tried" }, tries.map(tried)),
    trialOf(trial, edit),
    shifted > 0 && fold(`${count(shifted, "concept")} would change`, h("ul.shifts", concepts.map(shift)), shifted > concepts.length && h("p.faint", `and ${(shifted - concepts.length).toLocaleString("en")} more`)),
  ];
}

function trialOf({ total, checked, changed, moved, texts }, edit) {
  if (!total) return h("p.faint", "There are no saved texts to try this on. Upload a file under Collections to see its effect on them.");
  const [place, partial] = [h("div.stack"), checked < total];
  const everywhere = async () => {
    try {
      fill(place, trialOf(await follow(await post("/api/edits/trial", edit), fill(place)), edit));
    } catch (error) {
      fill(place, problem(error));
    }
  };
  return fill(place,
    h("p", h("strong", `${changed.toLocaleString("en")} of ${partial ? "the likeliest " : ""}${count(checked, "saved text")} would change.`), moved > 0 && ` In ${moved.toLocaleString("en")} more, only the figures move.`),
    partial && edit && h("p", button(`Try it on all ${total.toLocaleString("en")}`, everywhere)),
    changedTexts(texts),
    changed > texts.length && h("p.faint", `and ${(changed - texts.length).toLocaleString("en")} more`));
}
