// Who changed what and why, the latest first, with undo.
import { address, get, post } from "../api.js";
import { action, button, card, form, h, heading, loader } from "../dom.js";
import { saved, signature } from "../edit.js";
import { openPanel } from "../panel.js";
import { changeInWords, when } from "../words.js";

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
  const { id, kind, time, author, reason, source, domain, summary, was, undone_by: undone, lapsed } = entry;
  return h(undone ? "li.fact.entry.undone" : "li.fact.entry",
    h("span.number", id),
    h("div",
      h("strong", changeInWords(summary)),
      reason && h("p.quote", reason),
      h("small", [author, when(time), kind !== "edit" && kind, source, domain && `domain ${domain}`].filter(Boolean).join(" · ")),
      was && h("small", changeInWords(`before: ${was}`)),
      lapsed.map((why) => h("p.notice", `No longer applies: ${why}`))),
    undone ? h("span.tag", `undone by ${undone}`) : button("Undo", () => undo(entry, revision), "correct", { "aria-label": `Undo entry ${id}` }));
}

function undo({ id, summary }, since) {
  const [signed, outcome] = [signature({ required: false }), h("div")];
  const submit = action(async () => saved(await post(`/api/history/${id}/undo`, { since, ...signed.read() })), outcome);
  openPanel(`Undo entry ${id}`, form("stack", submit, h("p.statement", changeInWords(summary)), h("p.faint", "The undo becomes an entry itself, so it can be undone too."), outcome, h("div.saving", signed.fields, h("button.primary", "Undo"))));
}
