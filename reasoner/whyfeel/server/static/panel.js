// The side panel. Its views stack, so Back returns to the one before. Nothing that was filled in is dropped unasked.
import { button, fill, h, problem } from "./dom.js";
import { catchUp } from "./live.js";

const views = [];
const dialog = h("dialog.panel", { "aria-labelledby": "panel-title" });
dialog.addEventListener("close", () => dialog.open || catchUp());
dialog.addEventListener("mousedown", (event) => event.target === dialog && !dialog.querySelector("form") && dialog.close());
// A browser lets a page refuse "cancel" only once in a row, so Esc is taken before it becomes one.
document.addEventListener("keydown", (event) => dialog.open && event.key === "Escape" && !event.defaultPrevented && dismiss(event));
dialog.addEventListener("cancel", (event) => event.target === dialog && dismiss(event));
dialog.addEventListener("input", (event) => event.target.closest("form") && (views.at(-1).filled = true));
addEventListener("beforeunload", (event) => dialog.open && views.some((view) => view.filled) && event.preventDefault());
document.body.append(dialog);

function dismiss(event) {
  event.preventDefault();
  leave(views, closePanel);
}

/** Calls `go`, but first asks if any of these views has been filled in. */
function leave(left, go) {
  if (!left.some((view) => view.filled)) return go();
  dialog.querySelector(".unsaved")?.remove();
  const [before, keep] = [document.activeElement, button("Keep editing", () => (question.remove(), before.focus()), "primary")];
  const question = h("div.notice.row.unsaved", { role: "alert" }, "Your changes are not saved.", keep, button("Discard them", go));
  dialog.querySelector(".panel-head").after(question);
  keep.focus();
}

/** `parts` may be a promise. */
export async function openPanel(title, parts) {
  if (!dialog.open) views.length = 0;
  const body = h("div.panel-body", h("p.faint", "Loading…"));
  views.push({ title, body });
  show();
  fill(body, await Promise.resolve(parts).catch(problem));
  body.querySelector("[autofocus]")?.focus();
}

export function closePanel() {
  dialog.close();
  fill(dialog);
}

function show() {
  const { title, body } = views.at(-1);
  const back = views.length > 1 && button("‹ Back", () => leave(views.slice(-1), () => (views.pop(), show())), "link");
  const name = h("h2", { id: "panel-title", tabindex: -1 }, title);
  fill(dialog, h("div.panel-head", back, name, button("×", dismiss, "close", { "aria-label": "Close" })), body);
  if (!dialog.open) dialog.showModal();
  name.focus();
}
