// The side panel. Its views stack, so Back returns to the one before.
import { button, fill, h, problem } from "./dom.js";
import { catchUp } from "./live.js";

const views = [];
const dialog = h("dialog.panel", { "aria-labelledby": "panel-title" });
dialog.addEventListener("close", () => dialog.open || catchUp());
dialog.addEventListener("mousedown", (event) => event.target === dialog && !dialog.querySelector("form") && dialog.close());
document.body.append(dialog);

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
  const back = views.length > 1 && button("‹ Back", () => (views.pop(), show()), "link");
  const name = h("h2", { id: "panel-title", tabindex: -1 }, title);
  fill(dialog, h("div.panel-head", back, name, button("×", closePanel, "close", { "aria-label": "Close" })), body);
  if (!dialog.open) dialog.showModal();
  name.focus();
}
