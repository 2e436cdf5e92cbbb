// Every rule with its reason and examples.
import { get } from "../api.js";
import { highlighted } from "../code.js";
import { button, card, field, fill, fold, h, heading, loader } from "../dom.js";
import { count, textAddress, titled } from "../words.js";
import { editRules } from "./rule-editor.js";

const OWN = "workspace/rules/";

export function draw(main, parameters) {
  const [search, place, list] = [h("input", { type: "search", placeholder: "Such as negation" }), h("div.stack"), h("div.stack")];
  let [known, wanted] = [{ rules: [], files: {} }, parameters.get("rule")];
  const filter = () => {
    const typed = search.value.trim().toLowerCase();
    const found = known.rules.filter((rule) => `${rule.file} ${titled(rule.id)} ${rule.source}`.toLowerCase().includes(typed));
    const groups = [...Map.groupBy(found, (rule) => rule.file)];
    return fill(list, groups.length ? groups.map(([file, rules]) => group(file, rules, wanted)) : h("p.faint", "No rule matches."));
  };
  search.addEventListener("input", filter);
  main.append(
    heading("Rules", "How grammar and context change what a word contributes. Your own rules run after the shipped ones.", h("div.row", button("Write a rule", () => editRules(known.files), "primary"))),
    h("div.search", field("Search rules", search)), place);
  const show = loader(place, async () => {
    known = await get("/api/rules");
    const file = (name) => h("li.fact", h("strong", name), button("Edit", () => editRules(known.files, name), "correct", { "aria-label": `Edit: ${name}` }));
    const names = Object.keys(known.files);
    return [known.fault && h("p.notice.bad", { role: "alert" }, `No text can be analysed until this is mended. ${known.fault}`), names.length > 0 && card("Your rule files", h("ul.facts", names.map(file))), filter()];
  });
  return async () => {
    await show();
    list.querySelector(".rule[open]")?.scrollIntoView({ block: "center" });
    wanted = null;
  };
}

function group(file, rules, wanted) {
  const title = file.startsWith(OWN) ? `Yours: ${file.slice(OWN.length)}` : titled(file);
  return h("section.card", h("h2", title, h("span.faint.small", ` ${count(rules.length, "rule")}`)), rules.map((rule) => entry(rule, rule.id === wanted)));
}

function entry({ id, why, source, examples, counterexamples }, open) {
  const cases = (title, listed) => listed.length > 0 && h("div", h("h3", title), h("ul.cases", listed.map(example)));
  return h("details.rule", { open }, h("summary", h("span", h("strong", titled(id)), h("span.faint", why))),
    h("div.stack", cases("It applies in", examples), cases("It does not apply in", counterexamples), fold("As written", h("pre.code", highlighted(source, "yaml")))));
}

function example({ text, concept, ...expected }) {
  const words = { polarity: "", has: "has ", lacks: "lacks ", above: "more positive than: ", below: "more negative than: ", gives: "finds " };
  const outcome = Object.entries(expected).map(([key, value]) => `${words[key] ?? `${key} `}${value}`).join("; ");
  return h("li", text ? h("a.quote", { href: textAddress(text) }, text) : h("strong", concept), " ", h("span.faint.small", outcome));
}
