// A text, its result and its proof: where a correction begins and where its effect is seen.
import { address, collectionPath, get, post } from "../api.js";
import { button, card, field, fold, form, h, loader, tooLong } from "../dom.js";
import { wheel } from "../drawings.js";
import { subject } from "../edit.js";
import { correctFeeling } from "../forms.js";
import { status } from "../live.js";
import { sentenceAt } from "../mend.js";
import { passage } from "../passage.js";
import { Proof } from "../proof.js";
import { teach } from "../teach.js";
import { emotionChip, sideChip, signed, vocabulary } from "../words.js";

const EXAMPLES = ["Our old beagle died on Sunday.", "The lobby is pretty but the rooms aren't clean.", "omg we got the tickets, sooo excited 🎉"];

export function draw(main, parameters) {
  const linked = () => new URLSearchParams(location.hash.slice(1)).get("text");
  let row = parameters.has("row") && { collection: parameters.get("collection"), row: parameters.get("row"), part: parameters.get("part") };
  let text = linked() ?? (row ? "" : (sessionStorage.getItem("text") ?? ""));
  let turn = {}; // a saved text keeps its question and speaker until another text is typed
  let firstKnowledge = status.knowledge;

  const area = h("textarea", { rows: 2, required: true, value: text, placeholder: "Paste a review, a message or a post", autofocus: !text && !row });
  const place = h("div.stack", { role: "region", "aria-label": "Result" });
  const refresh = loader(place, async () => {
    if (row && firstKnowledge !== status.knowledge) [row, text] = [false, subject.text ?? ""]; // show what the edit did
    if (!row && !text) return welcome(explain);
    const excess = !row && tooLong(text, vocabulary.longest_text);
    if (excess) throw new Error(`${excess} Nothing was cut or read. Explain a part of it, or upload it as a file under Collections.`);
    const found = await (row ? get(savedPath(row)) : post("/api/explain", { ...turn, text }));
    if (row) [area.value, turn] = [found.result.text, { question: found.result.question, speaker: found.speaker }];
    subject.turn = turn;
    subject.text = [...found.result.text].slice(0, vocabulary.longest_text).join("");
    return [row && savedNote(row, found.result.knowledge !== status.knowledge, () => explain(found.result.text)), found.result.question && h("p.faint", `In answer to “${found.result.question}”`), result(found)];
  });
  function explain(next) {
    if (next !== subject.text) turn = {};
    [row, text, area.value, firstKnowledge] = [false, next, next, status.knowledge];
    sessionStorage.setItem("text", tooLong(next, vocabulary.longest_text) ? "" : next);
    history.replaceState(null, "", "/");
    refresh();
  }
  addEventListener("hashchange", () => linked() && explain(linked()));
  area.addEventListener("keydown", (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && (event.preventDefault(), area.form.requestSubmit()));
  main.append(h("h1.unseen", "Explain a text"), form("ask", () => explain(area.value), field("Text to explain", area), h("button.primary", "Explain")), place);
  return refresh;
}

function welcome(explain) {
  const step = (title, words) => h("li", h("strong", title), h("span.faint", words));
  return h("section.card.welcome",
    h("h2", "Which emotions does a text carry, and why?"),
    h("ol", step("Paste a sentence", "whyfeel marks the words that it relied on."), step("Click a word", "See the facts behind it, and who says so."), step("Correct what is wrong", "Preview the effect, save it with a reason, undo it at any time.")),
    h("div.row", h("span.faint", "Or try one:"), EXAMPLES.map((text) => button(text, () => explain(text), "example"))));
}

function codesCard({ text, codes, proof }) {
  const line = ({ code, degree, start, end, polarity, parents }, at) => {
    const { by, source, fit } = proof.codings[at];
    return h("li.fact", h("div",
      h("div.row", h("a", { href: address("/codes", { code }) }, [...parents.toReversed(), code].join(" › ")), h("b", degree.toFixed(2)), sideChip(polarity.label)),
      h("p.quote", [...text].slice(start, end).join("")), h("small", `${fit === null ? "Has the phrase" : "Most like"} “${by}” · ${source}`)));
  };
  return codes.length > 0 && card("Codes", h("ul.facts", codes.map(line)));
}

/** A row's proof or, from an arc, that of one sentence in it. */
function savedPath({ collection, row, part }) {
  return [collectionPath(collection), ...(part ? ["arcs", row, part] : ["rows", row]).map(encodeURIComponent)].join("/");
}

function savedNote({ collection, row, part }, stale, again) {
  const back = h("a", { href: address("/collections", { name: collection }) }, collection);
  return h("p.notice", `${part ? "From row" : "Row"} ${row} of `, back, part ? ", as it was read in its context. " : ", as it was saved. ", stale && ["The knowledge has changed since. ", button("Read it again", again, "link")]);
}

function result(found) {
  if (found.result.status !== "ok") return h("p.notice", found.note, found.result.status === "unknown" && [" If these are your own terms, ", button("add a word or phrase", () => correctFeeling(), "link"), "."]);
  const proof = new Proof(found);
  const { polarity, labels, dominant, ambiguous, emotions, dyads, acts } = found.result;
  const figure = (name, chip) => button(chip, () => proof.openFigure(name), "figure", { title: "See where this comes from, and correct it" });
  const label = (name) => figure(name, emotionChip(name, (emotions[name] ?? dyads[name]).toFixed(2)));
  const blends = Object.keys(dyads).filter((name) => dyads[name] >= 0.01).sort((a, b) => dyads[b] - dyads[a]);
  const blend = (name) => h("li", label(name), h("small", vocabulary.dyads[name].join(" + ")));
  const [present, absent] = [true, false].map((wanted) => blends.filter((name) => labels.includes(name) === wanted));
  return h("div.columns",
    h("div.stack",
      card("",
        h("div.verdict", { role: "group", "aria-label": "Verdict", "aria-live": "polite" },
          figure("polarity", sideChip(polarity.label, polarity.label === "neutral" ? signed(polarity.score) : Math.abs(polarity.score).toFixed(2))),
          labels.length ? labels.map(label) : h("span.faint", "no emotion"),
          dominant && dominant.intensity !== dominant.emotion && h("span.faint", `felt as ${dominant.intensity}`),
          ambiguous && h("span.tag", "ambiguous"),
          acts.map((act) => h("span.tag", act))),
        passage(proof),
        h("p.faint.small", "Something wrong? Click any word or figure to correct it, or ", button("teach it by example", () => teach({ sentences: sentenceAt(proof, { start: 0 }) }), "link"), ".")),
      proof.tree()),
    h("div.stack",
      card("Emotions", wheel(found.result, (name) => proof.openFigure(name)),
        present.length > 0 && h("ul.blends", present.map(blend)),
        absent.length > 0 && fold("Blends too weak to report", h("ul.blends", absent.map(blend)))),
      codesCard(found.result), proof.aspects(), proof.feelings(), proof.assertions()));
}
