// Ticking a collection's rows, to make a code of them. Ticks last through changes of filter and page.
import { address, collectionPath, get, post } from "../api.js";
import { action, button, field, fill, form, h, newId } from "../dom.js";
import { count } from "../words.js";

export function ticking(collection) {
  const [ticked, names, tally, outcome] = [new Set(), h("datalist", { id: newId() }), h("strong", { role: "status" }), h("div")];
  const code = h("input", { required: true, longest: 80, list: names.id, placeholder: "A new or a known code" });
  const save = action(async () => {
    await post(`${collectionPath(collection)}/codes`, { code: code.value, accept: [...ticked], author: localStorage.getItem("author") || null });
    location.assign(address("/codes", { collection, code: code.value }));
  }, outcome);
  const clear = () => (ticked.clear(), document.querySelectorAll("input.tick").forEach((box) => (box.checked = false)), changed());
  const bar = h("div.card.stack.ticked", { hidden: true }, h("div.spread", tally, button("Clear", clear, "link")), form("inline", save, field("Code", code), h("button.primary", "Give them this code"), names), outcome);
  const offerNames = action(async () => fill(names, (await get("/api/codes")).map(({ name }) => h("option", { value: name }))));
  const changed = () => {
    if (bar.hidden && ticked.size) offerNames();
    bar.hidden = !ticked.size;
    fill(tally, `${count(ticked.size, "row")} ticked`);
  };
  const box = (row) => h("input.tick", { type: "checkbox", checked: ticked.has(row), title: "Tick rows to make a code of them", "aria-label": `Tick row ${row}`, onchange: ({ target }) => (ticked[target.checked ? "add" : "delete"](row), changed()) });
  return { bar, box };
}
