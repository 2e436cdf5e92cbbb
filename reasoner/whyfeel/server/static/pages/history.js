// Who changed what and why, the latest first, with undo.
import { address, get, post } from "../api.js";
import { action, button, card, fold, form, h, heading, loader } from "../dom.js";
import { effectsOf, saved, signature } from "../edit.js";
import { openPanel } from "../panel.js";
import { when } from "../words.js";

const PAGE = 50;

export function draw(main, parameters) {
  const [place, offset] = [h("div"), Number(parameters.get("offset")) || 0];
  main.append(heading("History", "Every change to the knowledge, from here or from the command line. Nothing is ever erased."), place);
  return loader(place, async () => {
    const { revision, entries } = await get("/api/history", { offset, limit: PAGE });
    if (!revision) return card("", h("p.faint", "Nothing has been changed yet. ", h("a", { href: "/" }, "Explain a text"), " and click a word to make the first correction."));
    const turn = (label, next) => h("a.button", { href: address("/history", { offset: next }) }, label);
    return card("", h("ol.facts", entries.map((entry) => line(entry, revision))),
      revision > PAGE && h("div.spread", offset > 0 ? turn("‹ Later", Math.max(0, offset - PAGE)) : h("span"), offset + PAGE < revision && turn("Earlier ›", offset + PAGE)));
  });
}

function line(entry, revision) {
  const { id, kind, time, author, reason, source, domain, plainly: { summary, was }, undone_by: undone, lapsed } = entry;
  return h(undone ? "li.fact.entry.undone" : "li.fact.entry",
    h("span.number", id),
    h("div",
      h("strong", summary),
      reason && h("p.quote", reason),
      h("small", [author, when(time), kind !== "edit" && kind, source, domain && `domain ${domain}`].filter(Boolean).join(" · ")),
      was && h("small", `Before: ${was}`),
      kind === "rules" && changedLines(id),
      lapsed.map((why) => h("p.notice", `No longer applies: ${why}`))),
    undone ? h("span.tag", `undone by ${undone}`) : button("Undo", () => undo(entry, revision), "correct", { "aria-label": `Undo entry ${id}` }));
}

function changedLines(id) {
  const place = h("div");
  const line = (text) => h({ "+": "ins", "-": "del" }[text[0]] ?? "span", text.startsWith("@@") ? "…" : text, "\n");
  const load = loader(place, async () => h("pre.code.diff", (await get(`/api/history/${id}`)).lines.map(line)));
  const view = fold("Show what changed", place);
  view.addEventListener("toggle", () => load(), { once: true });
  return view;
}

function undo({ id, plainly }, since) {
  const [signed, outcome, effects] = [signature({ required: false }), h("div"), h("div.stack", { "aria-live": "polite" })];
  const submit = action(async () => saved(await post(`/api/history/${id}/undo`, { since, ...signed.read() })), outcome);
  loader(effects, async () => effectsOf(await post(`/api/history/${id}/undo/preview`)))();
  openPanel(`Undo entry ${id}`, form("edit", submit,
    h("p.statement", plainly.summary), h("p.faint", "The undo becomes an entry itself, so it can be undone too."),
    h("section.preview.stack", { "aria-label": "Preview" }, h("h3", "Preview"), effects),
    h("div.panel-foot.stack", outcome, h("div.saving", signed.fields, h("button.primary", "Undo")))));
}
