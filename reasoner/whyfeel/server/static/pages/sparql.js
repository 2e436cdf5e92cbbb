// A query editor over /sparql.
import { request } from "../api.js";
import { codeEditor, highlighted } from "../code.js";
import { action, button, card, field, form, h, heading, loader, table } from "../dom.js";
import { conceptAddress, count, vocabulary } from "../words.js";

const EXAMPLES = {
  "What a knife is for": "SELECT ?use {\n  c:knife wf:UsedFor ?use\n}",
  "The most frightening animals": "SELECT ?animal ?fear {\n  ?animal wf:IsA+ c:animal ;\n          wf:fearStrength ?fear\n} ORDER BY DESC(?fear) LIMIT 10",
  "Who says so": "SELECT ?relation ?object ?source {\n  ?edge wf:subject c:dog ; wf:relation ?relation ; wf:object ?object ;\n        wf:source/rdfs:label ?source\n} LIMIT 50",
  "The edits that stand": "SELECT ?number ?author ?concept ?summary {\n  ?edit wf:stands true ; wf:number ?number ; wf:author ?author ;\n        wf:summary ?summary ; wf:touches ?concept\n} ORDER BY ?number",
  "Emotions in each collection": "SELECT ?collection ?emotion (COUNT(*) AS ?texts) {\n  GRAPH ?collection { ?text a wf:Text ; wf:shows ?emotion }\n} GROUP BY ?collection ?emotion ORDER BY ?collection DESC(?texts)",
  "A beagle’s classes, as a graph": "CONSTRUCT { ?kind rdfs:subClassOf ?parent } {\n  c:beagle wf:IsA? ?kind . ?kind wf:IsA ?parent\n}",
};
const JSON_RESULTS = "application/sparql-results+json";
const TABLES = [["CSV", "csv", "text/csv"], ["TSV", "tsv", "text/tab-separated-values"], ["JSON", "json", JSON_RESULTS], ["XML", "xml", "application/sparql-results+xml"]];
const GRAPHS = [["Turtle", "ttl", "text/turtle"], ["N-Triples", "nt", "application/n-triples"], ["RDF/XML", "rdf", "application/rdf+xml"], ["JSON-LD", "jsonld", "application/ld+json"]];
const [MOST_ROWS, MOST_CHARACTERS] = [500, 50_000];

const ask = (query, accept) => request("/sparql", { method: "POST", headers: { "Content-Type": "application/sparql-query", Accept: accept }, body: query });

export function draw(main) {
  const [editor, place] = [codeEditor("sparql", sessionStorage.getItem("query") ?? EXAMPLES["The most frightening animals"]), h("div")];
  const waiting = h("span.faint.small", { role: "status", hidden: true }, "Running… The very first query builds the store, which can take a minute.");
  const run = loader(place, async () => {
    const query = editor.read();
    sessionStorage.setItem("query", query);
    waiting.hidden = false;
    const response = await ask(query, `${JSON_RESULTS}, text/turtle`).finally(() => (waiting.hidden = true));
    const notes = JSON.parse(response.headers.get("Whyfeel-Notes") ?? "[]");
    return [notes.map((note) => h("p.notice", note)), await answer(query, response)];
  });
  place.className = "answer";
  const example = ([title, query]) => button(title, () => (editor.write(query), run()), "example");
  main.append(
    heading("SPARQL", "Query the knowledge, the edits and the collections. Programs can send queries to this same address."),
    h("div.columns",
      card("", form("stack", () => run(), field("Query", editor.view), h("div.row", h("button.primary", "Run"), h("span.faint.small", "or Ctrl-Enter"), waiting))),
      card("Examples", h("div.row", Object.entries(EXAMPLES).map(example)), h("p.faint.small", `No need to declare ${Object.keys(vocabulary.prefixes).map((name) => `${name}:`).join(" ")}`))),
    place);
}

async function answer(query, response) {
  const head = (title, formats) => h("div.spread", h("h2", title), h("div.row.small", h("span.faint", "Download as"), formats.map((format) => download(query, format))));
  if (!response.headers.get("Content-Type").startsWith(JSON_RESULTS)) {
    const turtle = await response.text();
    return card("", head("A graph", GRAPHS), h("pre.code", highlighted(turtle.slice(0, MOST_CHARACTERS), "sparql")), turtle.length > MOST_CHARACTERS && h("p.faint", "The download has the rest."));
  }
  const { head: { vars }, results, boolean } = await response.json();
  if (!results) return card("", head(boolean ? "Yes" : "No", TABLES));
  const rows = results.bindings.slice(0, MOST_ROWS).map((row) => vars.map((name) => row[name] && cell(row[name])));
  return card("", head(count(results.bindings.length, "row"), TABLES), table(vars, rows), results.bindings.length > MOST_ROWS && h("p.faint", `The first ${MOST_ROWS} are shown. The download has them all.`));
}

function cell({ type, value }) {
  if (type !== "uri") return type === "bnode" ? `_:${value}` : typeof value === "string" ? value : JSON.stringify(value);
  const [prefix, start] = Object.entries(vocabulary.prefixes).find(([, iri]) => value.startsWith(iri)) ?? [];
  const short = prefix ? `${prefix}:${value.slice(start.length)}` : value;
  return prefix === "c" ? h("a", { href: conceptAddress(value) }, short) : short;
}

function download(query, [label, ending, type]) {
  return button(label, action(async () => {
    const href = URL.createObjectURL(await (await ask(query, type)).blob());
    h("a", { href, download: `answer.${ending}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }), "link");
}
