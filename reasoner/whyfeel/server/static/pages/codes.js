// The codebook, with each code's count in a collection, and the rows that a code is unsure of.
import { address, collectionPath, get, post, request } from "../api.js";
import { action, button, card, field, fill, fold, form, h, heading, loader, select, table } from "../dom.js";
import { saved } from "../edit.js";
import { follow } from "../jobs.js";
import { catchUp } from "../live.js";
import { count, rowAddress, vocabulary } from "../words.js";

const SHOWN = 6;
const author = () => localStorage.getItem("author") || null;
const same = (one, other) => one.localeCompare(other.trim().replace(/\s+/g, " ").replace(/ \(code\)$/, ""), "en", { sensitivity: "base" }) === 0;
const edit = async (...statements) => saved(await post("/api/edits", { statements, author: author() }));

export function draw(main, parameters) {
  const [picker, list, doubts, definition, outcome] = Array.from({ length: 5 }, () => h("div.stack"));
  let [collection, chosen, first] = [parameters.get("collection"), parameters.get("code") ?? "", null];
  main.append(
    heading("Codes", "Your own categories. whyfeel learns each from examples, and says which texts have it."), outcome,
    h("div.columns.even", h("div.stack", card("Codebook", picker, list), importing(outcome)), h("div.stack", doubts, definition)));

  const choose = (name) => ((chosen = name), refresh());
  const update = action(async () => {
    const { message } = await follow(await post(`${collectionPath(collection)}/update`), outcome);
    fill(outcome, h("p.notice.good", { role: "status" }, message));
    await catchUp();
  }, outcome);
  const refresh = loader(list, async (wanted) => {
    const [codes, all] = await Promise.all([get("/api/codes"), get("/api/collections")]);
    const collections = all.filter(({ domain }) => domain === (vocabulary.domain ?? ""));
    const [code, within] = [codes.find((each) => same(each.name, chosen)), collections.find((each) => each.name === collection) ?? collections[0]];
    if (!wanted()) return [];
    collection = within?.name;
    history.replaceState(null, "", address("/codes", { collection, code: code?.name }));
    fill(definition, code && defined(code));
    if (!codes.length) return fill(picker), fill(doubts), h("p.faint", "No codes yet. Import a codebook, or tick some rows of a ", h("a", { href: "/collections" }, "collection"), " and name them.");
    const among = select(collections.map(({ name }) => [name, name]), collection, { onchange: () => ((collection = among.value), (first = null), refresh()) });
    fill(picker, within && field("Count in", among));
    if (!list.hasChildNodes()) fill(list, h("p.faint", "Reading the texts…"));
    const found = within && (await get(`${collectionPath(collection)}/codes`, { code: code?.name }));
    if (!wanted()) return [];
    first ??= found;
    fill(doubts, code && found && doubtful(collection, code.name, found));
    return [
      counts(codes, code, found, first, choose),
      found && h("p.faint.small", `No code fits ${estimate(found, found.uncoded)} of ${count(found.size, "text")}.`, found.counted < found.size && ` Counts are estimated from ${count(found.counted, "text")}.`, " Copies are counted each time."),
      within && (within.current ? code && h("p", h("a", { href: address("/collections", { name: collection, issue: code.name }) }, `See the texts of “${code.name}” ›`))
        : h("p.notice", `The saved results of ${collection}, and its report, do not have your latest changes. `, button("Analyse the texts again", update, "link"))),
    ];
  });
  return refresh;
}

const estimate = ({ size, counted }, number) => `${counted < size ? "about " : ""}${Math.round((number * size) / counted).toLocaleString("en")}`;

/** Each code under its parent, with how far its count has moved since the page was opened. */
function counts(codes, chosen, found, first, choose) {
  const path = (code) => [...code.parents.toReversed(), code.name].join("\0").toLowerCase();
  const line = (code) => {
    const moved = found && Math.round((((found.counts[code.name] ?? 0) - (first.counts[code.name] ?? 0)) * found.size) / found.counted);
    return [
      h("span.nested", { "--depth": code.parents.length }, button(code.name, () => choose(code.name), "link", { "aria-current": code === chosen && "true" })),
      code.examples.length,
      ...(found ? [[estimate(found, found.counts[code.name] ?? 0), moved !== 0 && h("span.tag", `${moved > 0 ? "+" : "−"}${Math.abs(moved)}`)]] : []),
    ];
  };
  return table(["Code", "Examples", ...(found ? ["Texts"] : [])], codes.toSorted((a, b) => (path(a) < path(b) ? -1 : 1)).map(line));
}

function doubtful(collection, code, { doubts, doubtful: all }) {
  const line = ({ row, text, given }) => {
    const decide = (verdict, label) => button(label, action(async () => saved(await post(`${collectionPath(collection)}/codes`, { code, [verdict]: [row], author: author() }))), "correct", { "aria-label": `${label} row ${row}` });
    return h("li.fact", h("div", h("p.quote", text), h("small", h("a", { href: rowAddress(collection, row) }, `Row ${row}`), given ? " · only just has the code" : " · only just lacks it")), h("div.row", decide("accept", "Accept"), decide("reject", "Reject")));
  };
  return card(`Is this “${code}”?`, all ? [h("p.faint.small", `${count(all, "text")} in doubt, the closest calls first. Each answer teaches the code, and can be undone.`), h("ul.facts", doubts.map(line))] : h("p.faint", "No text is in doubt."));
}

function defined({ name, concept, parents, examples, counterexamples, phrases }) {
  const statement = (action, relation, object) => ({ action, subject: concept, relation, object });
  const part = (title, noun, relation, items) => {
    const line = ({ text, source }) => h("li.fact", h("div", `“${text}”`, h("small", source)), button("Remove", action(() => edit(statement("remove", relation, text))), "correct", { "aria-label": `Remove: ${text.slice(0, 80)}` }));
    const [lines, typed] = [items.toReversed().map(line), h("input", { required: true, longest: 1000 })];
    return [h("h3", title), h("ul.facts", lines.slice(0, SHOWN)), lines.length > SHOWN && fold(`${lines.length - SHOWN} more`, h("ul.facts", lines.slice(SHOWN))),
      form("inline", action(() => edit(statement("add", relation, typed.value))), field(`Another ${noun}`, typed), h("button", { "aria-label": `Add the ${noun}` }, "Add"))];
  };
  const parent = h("input", { required: true, longest: 80 });
  const remove = action(() => confirm(`Remove the code “${name}”? You can undo this.`) && edit({ action: "remove", subject: concept }));
  return card(`What defines “${name}”`,
    part("Examples", "example", "Example", examples), part("Counterexamples", "counterexample", "Counterexample", counterexamples), part("Phrases", "phrase", "SaidAs", phrases),
    form("inline", action(() => edit(...parents.slice(0, 1).map((old) => statement("remove", "IsA", old)), statement("add", "IsA", parent.value))), field("Put it under the code", parent), h("button", "Move")),
    h("p", button("Remove this code", remove)));
}

function importing(outcome) {
  const file = h("input", { type: "file", required: true });
  const send = action(async () => {
    const [body] = file.files;
    const { entry, notes } = await (await request(address("/api/codebook", { filename: body.name, author: author() }), { method: "POST", body })).json();
    fill(outcome, notes.map((note) => h("p.notice", note)));
    file.form.reset();
    await saved(entry);
  }, outcome);
  return card("Import a codebook", h("p.faint.small", "A spreadsheet with the columns code and example, and if you wish parent, phrase and counterexample."), form("inline", send, field("Codebook file", file), h("button", "Import")));
}
