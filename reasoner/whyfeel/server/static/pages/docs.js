// The API's reference, drawn from its OpenAPI description: each route with an example, and the fields at every depth.
import { address, get } from "../api.js";
import { card, fold, h, heading, loader, table } from "../dom.js";

const JSON_TYPE = "application/json";

export function draw(main) {
  const place = h("div.stack");
  main.append(heading("HTTP API", "Everything that the workbench does, a program can do. A refusal is a 4xx status with a sentence in “detail”.", h("div.row", h("a.button", { href: "/openapi.json" }, "openapi.json"))), place);
  loader(place, async () => {
    const { paths, components } = await get("/openapi.json");
    const operations = Object.entries(paths).flatMap(([path, methods]) => Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })));
    return [...Map.groupBy(operations, (each) => each.tags[0])].map(([tag, listed]) => card(tag, h("div", listed.map((each, at) => operation(each, components.schemas, at === 0)))));
  })();
}

const nameOf = (schema) => schema.$ref?.split("/").at(-1);
const partsOf = (schema) => [schema.anyOf, schema.oneOf, schema.items, schema.additionalProperties].flat().filter((each) => each?.constructor === Object);

function typeOf(schema) {
  const [options, values] = [schema.anyOf ?? schema.oneOf, schema.additionalProperties];
  if (options) return options.map(typeOf).join(" or ");
  if (values?.constructor === Object) return `name → ${typeOf(values)}`;
  return nameOf(schema) ?? (schema.enum ?? (schema.const && [schema.const]))?.map((each) => JSON.stringify(each)).join(" | ") ?? (schema.items ? `list of ${typeOf(schema.items)}` : (schema.type ?? "any"));
}

/** The named types that a schema leads to, itself first. */
function reached(schema, schemas, found = new Set()) {
  const name = nameOf(schema);
  if (found.has(name)) return found;
  if (name) found.add(name);
  for (const each of name ? Object.values(schemas[name].properties ?? {}) : partsOf(schema)) reached(each, schemas, found);
  return found;
}

/** A body with the fields that are required or have an example. */
function sample(schema, schemas) {
  const { examples, properties, required = [], type } = schemas[nameOf(schema)] ?? schema;
  if (examples) return examples[0];
  if (!properties) return { integer: 0, number: 0, boolean: false, array: [] }[type] ?? "…";
  return Object.fromEntries(Object.entries(properties).filter(([name, each]) => each.examples || required.includes(name)).map(([name, each]) => [name, sample(each, schemas)]));
}

function example({ path, method, parameters = [], requestBody }, schemas) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const given = parameters.filter((each) => each.required || each.schema.examples).map((each) => [each.name, sample(each.schema, schemas)]);
  const values = Object.fromEntries(given);
  const place = address(path.replace(/{(\w+)}/g, (_, name) => values[name]), Object.fromEntries(given.filter(([name]) => !path.includes(`{${name}}`))));
  const [[type, content] = []] = Object.entries(requestBody?.content ?? {});
  const body = type === JSON_TYPE ? ` \\\n  --json ${quoted(JSON.stringify(sample(content.schema, schemas)))}` : type ? ` \\\n  -H 'Content-Type: ${type}' --data-binary @FILE` : "";
  return h("pre.code.example", `curl -X ${method} -H "Authorization: Bearer $WHYFEEL_TOKEN" ${quoted(location.origin + place)}${body}`);
}

function operation(route, schemas, open) {
  const { path, method, description, parameters = [], requestBody, responses } = route;
  const notes = ({ required, description: words, schema }) => [required && "Required. ", words, "default" in schema && ` By default ${JSON.stringify(schema.default)}.`];
  const listing = (title, rows) => rows.length > 0 && table([title, "Type", "Notes"], rows.map((row) => [h("code", row.name), typeOf(row.schema), notes(row)]));
  const fields = (title, content) => {
    const schema = content?.[JSON_TYPE]?.schema ?? {};
    const rows = (name) => Object.entries(schemas[name].properties ?? {}).map(([field, each]) => ({ name: field, schema: each, description: each.description, required: title === "Body" && schemas[name].required?.includes(field) }));
    const [first, ...inner] = reached(schema, schemas);
    return first && [listing(schema.items ? `${title}: a list of` : title, rows(first)), inner.map((name) => (title === "Body" ? listing(name, rows(name)) : fold(name, listing("Field", rows(name)))))];
  };
  return h("details.rule", { open }, h("summary", h("span", h("code", h("strong", method), ` ${path}`), h("span.faint", description))),
    h("div.stack", example(route, schemas), listing("Parameter", parameters), fields("Body", requestBody?.content), fields("Answer", Object.values(responses)[0].content)));
}
