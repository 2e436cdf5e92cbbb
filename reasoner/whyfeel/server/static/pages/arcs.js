// A collection's arcs. A peak opens its passages, and each of those leads to its proof.
import { address, collectionPath, get } from "../api.js";
import { button, card, field, fill, fold, form, h, heading, loader, select, svg } from "../dom.js";
import { emotionChip } from "../words.js";

export function drawArcs(main, parameters) {
  const name = parameters.get("name");
  const [charts, opened, choice] = [h("div.stack"), h("div.peak", { "aria-live": "polite" }), select([])];
  const window = h("input", { value: parameters.get("window"), placeholder: "2000 words, or 5%", longest: 20 });
  let document = parameters.get("document");

  const passages = (quoted) => h("ul.facts.rows", quoted.map(({ text, caption, row, part }) => h("li.fact",
    h("div", h("p.quote", text), h("small", caption)),
    h("a.correct", { href: address("/", { collection: name, row, part }) }, "See why"))));
  const open = (plot, peak, dot) => {
    const close = button("Close", () => (fill(opened), dot.focus()), "link");
    fill(opened, card("", h("div.spread", h("h2", plot.title), close), h("p.faint", peak.name), passages(peak.passages)));
    close.focus();
  };
  const show = loader(charts, async () => {
    const asked = { document, window: window.value.replace(/\s*words?\s*$/, "").trim() };
    history.replaceState(null, "", address("/collections", { name, view: "arcs", ...asked }));
    const drawn = await get(`${collectionPath(name)}/arcs`, asked);
    const options = [...(drawn.documents.length > 1 ? [["", "All, over each other"]] : []), ...drawn.documents.map((each) => [each, each])];
    fill(choice, [...select(options, document).children]);
    choice.value = document || options[0][0];
    fill(opened);
    const grid = (kind, plots) => h(`div.plots.${kind}`, plots.map((plot) => chart(plot, open)));
    const tie = ({ who, whom, emotions, passages: quoted }) =>
      fold([h("strong", `${who} → ${whom} `), h("span.chips", Object.entries(emotions).map(([emotion, count]) => [emotionChip(emotion), ` ${count} `]))], passages(quoted));
    return [
      card("", h("p.faint.small", `${drawn.smoothing}, with no padding at the ends.`), chart(drawn.polarity, open)),
      card("Emotions, in sentences per 1,000 words", grid("four", drawn.emotions)),
      drawn.people.length > 0 && card("The main people", grid("two", drawn.people)),
      drawn.ties.length > 0 && card("Who feels what toward whom", drawn.ties.map(tie)),
    ];
  });
  choice.addEventListener("change", () => ((document = choice.value), show()));
  main.append(
    h("p.small", h("a", { href: address("/collections", { name }) }, `‹ ${name}`)),
    heading(`Arcs of ${name}`, "Click a dot to read the passages behind a peak."),
    card("", form("filters", () => show(), field("Document", choice), field("Smoothing window", h("div.row", window, h("button.plain", "Draw"))))),
    charts, opened);
  return show;
}

function chart(plot, open) {
  const { width, height } = plot;
  const dot = (peak) => {
    const press = () => open(plot, peak, circle);
    const onkeydown = (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), press());
    const circle = svg("circle", { cx: peak.x, cy: peak.y, r: 4.5, role: "button", tabindex: 0, "aria-label": `${plot.title}: ${peak.name}`, onclick: press, onkeydown }, svg("title", peak.name));
    return circle;
  };
  return h("figure.plot",
    h("figcaption", h("strong", plot.title), plot.keyed && plot.lines.map((line) => h("span", { "--colour": line.colour }, line.name))),
    svg("svg", { viewBox: `-36 -16 ${width + 46} ${height + 36}`, role: "group", "aria-label": `${plot.title} along the text` },
      plot.levels.map(([y, label]) => [svg("path.rule", { d: `M0,${y}h${width}` }), svg("text.end", { x: -6, y: y + 4 }, label)]),
      plot.marks.map(([x, label]) => [svg("path.rule", { d: `M${x},-14V${height}` }), svg("text", { x: x + 3, y: -5 }, label)]),
      ["start", "middle", "end"].map((anchor, at) => svg(`text.${anchor}`, { x: (width * at) / 2, y: height + 16 }, `${at * 50}%`)),
      plot.lines.map((line) => svg("g", { "--colour": line.colour }, svg("path.area", { d: line.area }), svg("path.line", { d: line.path }))),
      plot.lines.map((line) => svg("g", { "--colour": line.colour }, line.peaks.map(dot)))));
}
