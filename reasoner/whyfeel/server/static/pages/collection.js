// One collection's texts, filtered. The filters live in the address, so Back from a proof returns to the same list.
import { address, collectionPath, get, post, send } from "../api.js";
import { action, button, card, debounced, field, fill, fold, form, h, heading, loader, select } from "../dom.js";
import { catchUp, follow } from "../live.js";
import { changedTexts, count, emotionChip, rowAddress, sideChip, vocabulary, when } from "../words.js";

const PAGE = 25;
const DOWNLOADS = { csv: "CSV", xlsx: "Excel", jsonl: "JSON Lines with proofs" };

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
  };
  const labels = { emotion: "Emotion", about: "About (aspect)", polarity: "Polarity", ambiguous: "Ambiguity", containing: "Containing" };
  let offset = Number(parameters.get("offset")) || 0;

  const showRows = loader(rows, async () => {
    const filters = Object.fromEntries(Object.entries(controls).map(([key, control]) => [key, control.value.trim()]));
    history.replaceState(null, "", address("/collections", { name, ...filters, offset: offset || null }));
    const found = await get(`${path}/rows`, { ...filters, offset, limit: PAGE });
    const turn = (label, step, possible) => button(label, () => ((offset += step), showRows(), rows.scrollIntoView()), "plain", { disabled: !possible });
    const download = ([format, label]) => h("a", { href: address(`${path}/results`, { ...filters, format }), download: true }, label);
    return [
      h("div.spread", h("strong", { role: "status" }, count(found.found, "text")), found.found > 0 && h("div.row.small", h("span.faint", "Download these as"), Object.entries(DOWNLOADS).map(download))),
      found.notes.map((note) => h("p.notice", note)),
      h("ul.facts.rows", found.rows.map((row) => line(name, row))),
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
  let report;
  const showHead = loader(head, async () => {
    const found = (await get("/api/collections")).find((each) => each.name.toLowerCase() === name.toLowerCase());
    report ??= found && reportChoices(path, found.other_columns);
    return found && [
      heading(found.name, `${count(found.size, "text")}, analysed ${when(found.analysed)}`, h("div.row", ["part", "file"].some((column) => found.other_columns.includes(column)) && h("a.button", { href: address("/collections", { name, view: "arcs" }) }, "Arcs"), report.links, button("Delete", remove))),
      !found.current && h("p.notice", "The knowledge has changed since these texts were analysed. ", button("Analyse them again", update, "link")),
      report.choices,
    ];
  });
  const filter = debounced(() => ((offset = 0), showRows()), 200);
  main.append(h("p.small", h("a", { href: "/collections" }, "‹ All collections")), head, outcome,
    card("", form("filters", filter, { oninput: filter }, Object.entries(controls).map(([key, control]) => field(labels[key], control))), rows));
  return () => Promise.all([showHead(), showRows()]);
}

/** Links to the report, which shows a column's values only if it is chosen here. */
function reportChoices(path, columns) {
  const links = [h("a.button.primary", { target: "_blank" }, "Open the report"), h("a.button", { download: true, "aria-label": "Download the report" }, "Download")];
  const boxes = columns.map((column) => h("input", { type: "checkbox", value: column }));
  const dates = select([["", "The date of writing, if a column is named so"], ...columns.map((column) => [column, column])]);
  const order = select([["", "As the dates show"], ["dmy", "Day first"], ["mdy", "Month first"]]);
  const point = () => {
    const chosen = [...boxes.filter((box) => box.checked).map((box) => ["by", box.value]), ["date_column", dates.value], ["date_order", order.value]].filter(([, value]) => value);
    links.forEach((link, at) => (link.href = `${path}/report?${new URLSearchParams([...chosen, ["download", at > 0]])}`));
  };
  point();
  const choices = columns.length > 0 && fold("Choose columns for the report", h("div.stack", { oninput: point },
    h("fieldset", h("legend", "Compare by"), h("p.faint.small", "Whoever reads the report will see the values of the columns that you tick."), boxes.map((box) => h("label.choice", box, box.value))),
    h("div.pair", field("Chart over time by", dates), field("Order of dates", order))));
  return { links, choices };
}

function line(name, { row, text, status, polarity, labels, ambiguous, aspects, about }) {
  const verdict = status === "ok" ? [sideChip(polarity), labels.slice(0, 4).map((each) => emotionChip(each)), ambiguous && h("span.tag", "ambiguous")] : h("span.tag", { unknown: "not understood" }[status] ?? status);
  const notes = [`Row ${row}`, ...aspects.filter(([, label]) => label !== "neutral").slice(0, 4).map(([aspect, label]) => `${aspect}: ${label}`), ...about.slice(0, 2).map((why) => `about ${why}`)];
  return h("li.fact",
    h("div", h("p.quote", text), h("div.row", h("span.chips", verdict), h("small", notes.join(" · ")))),
    h("a.correct", { href: rowAddress(name, row), "aria-label": `See why: row ${row}` }, "See why"));
}
