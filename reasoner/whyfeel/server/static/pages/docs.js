// The API's reference, drawn from its OpenAPI description.
import { get } from "../api.js";
import { card, h, heading, loader, table } from "../dom.js";

export function draw(main) {
  const place = h("div.stack");
  main.append(heading("HTTP API", "Everything that the workbench does, a program can do. A refusal is a 4xx status with a sentence in “detail”.", h("div.row", h("a.button", { href: "/openapi.json" }, "openapi.json"))), place);
  loader(place, async () => {
    const { paths, components } = await get("/openapi.json");
    const operations = Object.entries(paths).flatMap(([path, methods]) => Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })));
    return [...Map.groupBy(operations, (each) => each.tags[0])].map(([tag, listed]) => card(tag, h("div", listed.map((each) => operation(each, components.schemas)))));
  })();
}

function typeOf(schema) {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return options.map(typeOf).join(" or ");
  return schema.$ref?.split("/").at(-1) ?? schema.enum?.join(" | ") ?? (schema.items ? `list of ${typeOf(schema.items)}` : (schema.type ?? "any"));
}

function operation({ path, method, description, parameters = [], requestBody, responses }, schemas) {
  const fields = (title, content) => {
    const schema = content?.["application/json"]?.schema ?? {};
    const { properties, required = [] } = schemas[(schema.$ref ?? schema.items?.$ref)?.split("/").at(-1)] ?? {};
    return listing(title, Object.entries(properties ?? {}).map(([name, each]) => ({ name, schema: each, description: each.description, required: title === "Body" && required.includes(name) })));
  };
  const listing = (title, rows) => rows.length > 0 && table([title, "Type", "Notes"], rows.map((row) => [h("code", row.name), typeOf(row.schema), [row.required && "Required. ", row.description]]));
  return h("details.rule", h("summary", h("span", h("code", h("strong", method.toUpperCase()), ` ${path}`), h("span.faint", description))),
    h("div.stack", listing("Parameter", parameters), fields("Body", requestBody?.content), fields("Answer", Object.values(responses)[0].content)));
}
