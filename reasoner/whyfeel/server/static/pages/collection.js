// One collection's texts, filtered. The filters live in the address, so Back from a proof returns to the same list.
import { address, collectionPath, get, post, send } from "../api.js";
import { action, button, card, debounced, field, fill, fold, form, h, heading, loader, select } from "../dom.js";
import { follow } from "../jobs.js";
import { catchUp } from "../live.js";
import { changedTexts, count, emotionChip, rowAddress, sideChip, vocabulary, when } from "../words.js";
import { issuesCard } from "./issues.js";
import { ticking } from "./ticking.js";

const PAGE = 25;
const DOWNLOADS = {
  CSV: { format: "csv" },
  Excel: { format: "xlsx" },
  "Summary table": { format: "csv", table: "summary" },
  "Tidy table": { format: "csv", table: "tidy" },
  "JSON Lines with proofs": { format: "jsonl" },
};

export function drawCollection(main, parameters) {
  const name = parameters.get("name");
  const [path, head, outcome, rows] = [collectionPath(name), h("div.stack"), h("div.stack"), h("div.stack")];
  const choices = (key, any, options) => select([["", any], ...options], parameters.get(key));
  const same = (names) => names.map((each) => [each, each]);
  const controls = {
    emotion: choices("emotion", "Any", same([...Object.keys(vocabulary.emotions), ...Object.keys(vocabulary.dyads).sort()])),
    about: h("input", { value: parameters.get("about"), placeholder: "Such as delivery", longest: 200 }),
    polarity: choices("polarity", "Any", same(["negative", "neutral", "positive"])),
    ambiguous: choices("ambiguous", "Any", [["true", "ambiguous only"], ["false", "clear only"]]),
    containing: h("input", { value: parameters.get("containing"), longest: 200 }),
    issue: h("input", { value: parameters.get("issue"), placeholder: "Choose one below", longest: 200 }),
    copies: choices("copies", "Automatic", [["once", "counted once"], ["keep", "all counted"], ["only", "copies only"]]),
  };
  const labels = { emotion: "Emotion", about: "About (aspect)", polarity: "Polarity", ambiguous: "Ambiguity", containing: "Containing", issue: "Issue", copies: "Copies" };
  let offset = Number(parameters.get("offset")) || 0;
  let report;
  const ticks = ticking(name);
  const skipped = parameters.getAll("skip_quote");
  const order = select([["", "As the dates show"], ["dmy", "Day first"], ["mdy", "Month first"]], parameters.get("date_order"));
  const dates = select([["", "The date of writing, if a column is named so"]]);
  const chosen = () => ({ ...Object.fromEntries(Object.entries(controls).map(([key, control]) => [key, control.value.trim()])), date_column: dates.value, date_order: order.value });
  const remember = () => (history.replaceState(null, "", address("/collections", { name, ...chosen(), date_column: null, skip_quote: skipped, offset: offset || null })), report?.point());
  const list = card("", rows);
  const arcs = card("Who feels what, and when", h("p", "Follow each emotion and each person from start to end, and open the passages behind a peak."),
    h("div", h("a.button.primary", { href: address("/collections", { name, view: "arcs" }) }, "Follow the feelings")));
  const issues = issuesCard(name, {
    holds: (documents) => documents && !arcs.isConnected && (outcome.after(arcs), list.after(issues.element)),
    filters: chosen,
    skipped,
    choose: (issue) => ((controls.issue.value = issue), (offset = 0), showRows().then(() => rows.scrollIntoView())),
    skip: (row) => (skipped.push(row), remember(), issues.show()),
    order: (value) => ((order.value = value), remember(), issues.show()),
  });
  for (const control of [dates, order]) control.addEventListener("input", () => (remember(), issues.show()));

  const showRows = loader(rows, async () => {
    const filters = chosen();
    remember();
    const found = await get(`${path}/rows`, { ...filters, offset, limit: PAGE });
    const turn = (label, step, possible) => button(label, () => ((offset += step), showRows(), rows.scrollIntoView()), "plain", { disabled: !possible });
    const download = ([label, file]) => h("a", { href: address(`${path}/results`, { ...filters, ...file }), download: true }, label);
    return [
      h("div.spread", h("strong", { role: "status" }, count(found.found, "text")), found.found > 0 && h("div.row.small", h("span.faint", "Download these as"), Object.entries(DOWNLOADS).map(download))),
      found.notes.map((note) => h("p.notice", note)),
      h("ul.facts.rows", found.rows.map((row) => line(name, row, ticks.box(row.row)))),
      found.found > PAGE && h("div.spread", turn("‹ Previous", -PAGE, offset > 0), h("span.faint", `${offset + 1} to ${offset + found.rows.length}`), turn("Next ›", PAGE, offset + PAGE < found.found)),
    ];
  });
  const update = action(async () => {
    const { message, changed } = await follow(await post(`${path}/update`), outcome);
    fill(outcome, card(message, changedTexts(changed)));
    await catchUp();
  }, outcome);
  const remove = action(async () => {
    if (!confirm(`Delete the collection “${name}”? This cannot be undone.`)) return;
    await send("DELETE", path);
    location.assign("/collections");
  }, outcome);
  const showHead = loader(head, async () => {
    const found = (await get("/api/collections")).find((each) => each.name.toLowerCase() === name.toLowerCase());
    report ??= found && reportChoices(path, found.other_columns, dates, order, () => ({ ...chosen(), skip_quote: skipped }));
    return found && [
      heading(found.name, `${count(found.size, "text")}, analysed ${when(found.analysed)}`, h("div.row", ["part", "file"].some((column) => found.other_columns.includes(column)) && h("a.button", { href: address("/collections", { name, view: "arcs" }) }, "Arcs"), report.links, button("Delete", remove))),
      !found.current && h("p.notice", "The knowledge has changed since these texts were analysed. ", button("Analyse them again", update, "link")),
      report.choices,
    ];
  });
  const filter = debounced(() => ((offset = 0), showRows(), issues.show()), 200);
  main.append(h("p.small", h("a", { href: "/collections" }, "‹ All collections")), head, outcome,
    card("", form("filters", filter, { oninput: filter }, Object.entries(controls).map(([key, control]) => field(labels[key], control)))), issues.element, list);
  main.append(ticks.bar);
  return () => Promise.all([showHead(), showRows(), issues.show()]);
}

/** Links to the report on the filtered texts, which shows a column's values only if it is chosen here. */
function reportChoices(path, columns, dates, order, settings) {
  const links = [h("a.button.primary", { target: "_blank" }, "Open the report"), h("a.button", { download: true, "aria-label": "Download the report" }, "Download")];
  const boxes = columns.map((column) => h("input", { type: "checkbox", value: column }));
  dates.append(...columns.map((column) => h("option", { value: column }, column)));
  const point = () => {
    const by = boxes.filter((box) => box.checked).map((box) => box.value);
    links.forEach((link, at) => (link.href = address(`${path}/report`, { ...settings(), by, download: at > 0 })));
  };
  point();
  const choices = columns.length > 0 && fold("Choose columns for the report", h("div.stack", { oninput: point },
    h("fieldset", h("legend", "Compare by"), h("p.faint.small", "Whoever reads the report will see the values of the columns that you tick."), boxes.map((box) => h("label.choice", box, box.value))),
    h("div.pair", field("Chart over time by", dates), field("Order of dates", order))));
  return { links, choices, point };
}

function line(name, { row, line: place, text, status, polarity, labels, ambiguous, aspects, about, grounds }, box) {
  const verdict = status === "ok" ? [sideChip(polarity), labels.slice(0, 4).map((each) => emotionChip(each)), ambiguous && h("span.tag", "ambiguous")] : h("span.tag", { unknown: "not understood" }[status] ?? status);
  const notes = [`Row ${row}${place ? ` (line ${place} of the file)` : ""}`, ...grounds, ...aspects.filter(([, label]) => label !== "neutral").slice(0, 4).map(([aspect, label]) => `${aspect}: ${label}`), ...about.slice(0, 2).map((why) => `about ${why}`)];
  return h("li.fact", box,
    h("div", h("p.quote", text), h("div.row", h("span.chips", verdict), h("small", notes.join(" · ")))),
    h("a.correct", { href: rowAddress(name, row), "aria-label": `See why: row ${row}` }, "See why"));
}
