// Plutchik's wheel, and a concept's neighbourhood.
import { svg } from "./dom.js";
import { colour, conceptAddress, reads, side, term, vocabulary } from "./words.js";

const point = (radius, turn, stretch = 1) => [stretch * radius * Math.sin(turn * 2 * Math.PI), -radius * Math.cos(turn * 2 * Math.PI)];
const PETAL = "M0 0C14 -30 34 -72 0 -112C-34 -72 -14 -30 0 0";

function pressable(label, press) {
  const onkeydown = (event) => (event.key === "Enter" || event.key === " ") && (event.preventDefault(), press());
  return { role: "button", tabindex: 0, "aria-label": label, onclick: press, onkeydown };
}

/** A petal for each emotion, filled as far as its degree; between them, the dyads of neighbours. */
export function wheel({ emotions, dyads, labels }, open) {
  const names = Object.keys(vocabulary.emotions);
  const turn = (name) => names.indexOf(name) / names.length;
  const present = (name) => (labels.includes(name) ? ".present" : "");
  const petal = (name) => {
    const [[x, y], rotation, degree] = [point(136, turn(name), 1.1), `rotate(${360 * turn(name)})`, emotions[name]];
    return svg(`g.petal${present(name)}`, pressable(`${name} ${degree.toFixed(2)}`, () => open(name)), { "--colour": colour(name) },
      svg("path.outline", { d: PETAL, transform: rotation }),
      svg("path.degree", { d: PETAL, transform: `${rotation} scale(${degree})` }),
      svg("text", { x, y: y - 2 }, name), svg("text.figure", { x, y: y + 12 }, degree.toFixed(2)));
  };
  const blend = ([name, pair]) => {
    const [first, second] = pair.map(turn).sort();
    const beside = second - first === 1 / 8 || second - first === 7 / 8;
    if (!beside) {
      const [[x1, y1], [x2, y2]] = [point(112, first), point(112, second)];
      return labels.includes(name) && svg("line.tie", { x1, y1, x2, y2 }, svg("title", name));
    }
    const middle = (second - first > 0.5 ? second : first) + 1 / 16;
    const [[cx, cy], [x, y]] = [point(98, middle), point(128, middle, 1.08)];
    return svg(`g.dyad${present(name)}`, { onclick: () => open(name) }, svg("title", `${name} ${dyads[name].toFixed(2)}`), svg("circle", { cx, cy, r: 2 + 11 * dyads[name] }), svg("text", { x, y: y + 3 }, name));
  };
  return svg("svg.wheel", { viewBox: "-190 -156 380 314", role: "group", "aria-label": "Plutchik’s wheel of emotions" }, names.map(petal), Object.entries(vocabulary.dyads).map(blend));
}

/** A few edges of each relation in turn, so that a thousand kinds do not hide the one cause. */
function sample({ name, edges }, most) {
  const groups = [...Map.groupBy(edges, (edge) => `${edge.subject === name} ${edge.relation}`).values()];
  const chosen = new Map();
  for (let depth = 0; depth < most; depth++) {
    for (const edge of groups.map((group) => group[depth]).filter(Boolean)) {
      const other = edge.subject === name ? edge.object : edge.subject;
      if (chosen.size < most && !chosen.has(other)) chosen.set(other, edge);
    }
  }
  return [...chosen].sort(([, a], [, b]) => edges.indexOf(a) - edges.indexOf(b));
}

/** The neighbours stand in a column on either side; on a phone, in one column below. */
export function neighbourhood(concept, narrow) {
  const chosen = sample(concept, narrow ? 10 : 16);
  const outward = ([, edge]) => edge.subject === concept.name;
  const half = Math.ceil(chosen.length / 2);
  const ordered = chosen.toSorted((a, b) => outward(b) - outward(a));
  const columns = narrow ? [ordered] : [ordered.slice(0, half), ordered.slice(half)];
  const [ROW, WIDTH] = [40, narrow ? 150 : 156];
  const height = Math.max(2, columns[0].length) * ROW + 8;
  const [hubX, hubY] = narrow ? [-250, -height / 2 - 20] : [0, 0];

  const node = (name, affect, x, y, selector) => {
    const [leaning, label] = [side(affect.polarity), term(name)];
    const sign = { positive: "+ ", negative: "− ", neutral: "" }[leaning];
    return svg(`${selector}.${leaning}`, selector.startsWith("a") && { href: conceptAddress(name), "aria-label": `${label}, ${leaning}` }, svg("title", label),
      svg("rect", { x: x - WIDTH / 2, y: y - 15, width: WIDTH, height: 30, rx: 15 }),
      svg("text", { x, y: y + 4.5 }, sign + (label.length > 19 ? `${label.slice(0, 18)}…` : label)));
  };
  const spoke = (sign, size) => (pair, at) => {
    const [[other, edge], y] = [pair, (at - (size - 1) / 2) * ROW];
    const x = narrow ? -65 : sign * 335;
    const [start, bend, end] = narrow ? [hubX - 60, hubX - 45, x - WIDTH / 2] : [sign * (WIDTH / 2), sign * 128, x - sign * (WIDTH / 2)];
    const curve = narrow ? `M${start} ${hubY}V${y - 12}Q${start} ${y} ${bend} ${y}` : `M${start} 0C${sign * 108} 0 ${sign * 98} ${y} ${bend} ${y}`;
    const arrow = outward(pair) === sign > 0 ? `${reads(edge.relation)} →` : `← ${reads(edge.relation)}`;
    return [svg("path", { d: `${curve}H${end}` }), svg("text.relation", { x: (bend + end) / 2, y: y - 5 }, arrow), node(other, concept.neighbours[other], x, y, "a.node")];
  };
  const viewBox = narrow ? `-330 ${hubY - 18} 344 ${height + 40}` : `-418 ${-height / 2} 836 ${height}`;
  return svg("svg.graph", { viewBox, role: "group", "aria-label": `Concepts linked to ${term(concept.name)}` },
    columns.map((column, at) => column.map(spoke(at ? -1 : 1, column.length))), node(concept.name, concept.affect, hubX, hubY, "g.node.hub"));
}
