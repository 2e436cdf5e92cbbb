// What every edit has in common: a preview that follows the controls, a reason, saving, and the chance to undo.
import { get, post } from "./api.js";
import { action, button, debounced, field, fill, fold, form, h, loader, problem, toast } from "./dom.js";
import { catchUp, follow } from "./live.js";
import { closePanel } from "./panel.js";
import { affectChips, changeInWords, changedTexts, count, named, verdictChips } from "./words.js";

/** The text on show, which a preview reads before and after. */
export const subject = { text: null };

const author = () => localStorage.getItem("author") || null;

/** The fields for a reason and a name, and a way to read them. */
export function signature({ required = true } = {}) {
  const reason = h("input", { required, longest: 2000, placeholder: "Why change it?" });
  const name = h("input", { value: author(), longest: 200, autocomplete: "name", placeholder: "Optional", oninput: () => localStorage.setItem("author", name.value.trim()) });
  return { fields: h("div.signature", field("Reason", reason), field("Your name", name)), read: () => ({ reason: reason.value, author: author() }) };
}

export async function saved(entry) {
  closePanel();
  await catchUp();
  const undo = action(async () => {
    await post(`/api/history/${entry.id}/undo`, { author: author(), since: entry.id });
    await catchUp();
    toast("Undone.");
  });
  toast(`Saved. ${changeInWords(entry.summary)}`, entry.kind !== "undo" && button("Undo", undo, "link"));
}

export const revision = async () => (await get("/api/status")).revision;

/**
 * `statements` reads the controls, and gives none while there is nothing to save. `seen.revision` is the one that they
 * show. After a conflict `seen.renew` brings them up to date, and all that was filled in stays.
 */
export function editForm(controls, statements, seen) {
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
  const preview = loader(effects, async (wanted) => {
    const edit = { statements: statements(), since: seen.revision };
    if (!edit.statements.length) return h("p.faint", "Make a change above to see what it would do. Nothing is saved until you say so.");
    const found = await post("/api/edits/preview", { ...edit, text: subject.text }).catch(offerRenewal);
    if (wanted()) save.disabled = false;
    return effectsOf(found, edit);
  });
  const soon = debounced(preview, 300);
  const changed = () => {
    save.disabled = true;
    effects.setAttribute("aria-busy", "true");
    soon();
  };
  const submit = action(async () => saved(await post("/api/edits", { statements: statements(), since: seen.revision, ...signed.read() }).catch(offerRenewal)), outcome);
  preview();
  return form("edit", submit,
    h("div.stack", { oninput: changed }, controls),
    h("section.preview.stack", { "aria-label": "Preview" }, h("h3", "Preview"), effects),
    h("div.panel-foot.stack", outcome, h("div.saving", signed.fields, save)));
}

function effectsOf({ before, after, concepts, shifted, saved: trial }, edit) {
  const affect = (figures, absent) => (figures ? affectChips(figures, { most: 2 }) : h("span.faint", absent));
  const shift = (each) => h("li", h("span", named(each.concept)), h("span.chips", affect(each.before, "new"), "→", affect(each.after, "removed")));
  return [
    before && h("dl.compare", h("dt", "This text now"), h("dd", verdictChips(before)), h("dt", "After saving"), h("dd", verdictChips(after))),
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
    partial && h("p", button(`Try it on all ${total.toLocaleString("en")}`, everywhere)),
    changedTexts(texts),
    changed > texts.length && h("p.faint", `and ${(changed - texts.length).toLocaleString("en")} more`));
}
