// A box that completes concepts' names as one types.
import { get } from "./api.js";
import { debounced, fill, h, newId } from "./dom.js";
import { affectChips, named, term, wording } from "./words.js";

/** `.value` is the concept that was picked, or else what was typed, and `onpick` gets either. `.exact` tells which. */
export function conceptBox({ value = "", exact = false, situations = false, onpick = () => {}, ...extra } = {}) {
  const list = h("ul.options", { id: newId(), role: "listbox", "aria-label": "Matching concepts", hidden: true });
  const input = h("input", { role: "combobox", autocomplete: "off", longest: 200, "aria-autocomplete": "list", "aria-expanded": "false", "aria-controls": list.id, value: term(value) }, extra);
  const box = Object.assign(h("div.complete", input, list), { value, exact });
  let [found, at] = [[], -1];

  function offer(concepts) {
    [found, at] = [concepts, -1];
    const option = ({ name, affect, wording: said }) => h("li", { id: newId(), role: "option", onmousedown: (event) => (event.preventDefault(), pick(name)) }, h("span", named(name), said && h("small", `said as ${wording(said)}`)), affectChips(affect, { most: 1 }));
    fill(list, found.map(option)).hidden = !found.length;
    input.setAttribute("aria-expanded", String(found.length > 0));
    input.removeAttribute("aria-activedescendant");
  }

  function pick(name, exact = true) {
    [box.value, box.exact, input.value] = [name, exact, term(name)];
    offer([]);
    box.dispatchEvent(new Event("input", { bubbles: true }));
    onpick(name);
  }

  function move(step) {
    at = (Math.max(at, step < 0 ? 0 : -1) + step + found.length) % found.length;
    [...list.children].forEach((option, place) => option.setAttribute("aria-selected", String(place === at)));
    input.setAttribute("aria-activedescendant", list.children[at].id);
    list.children[at].scrollIntoView({ block: "nearest" });
  }

  const search = debounced(async () => {
    const q = input.value;
    const { concepts } = await get("/api/concepts", { q, limit: 8, situations }).catch(() => ({ concepts: [] }));
    if (q === input.value && document.activeElement === input && settled !== q) offer(concepts);
  }, 120);
  let settled;

  input.addEventListener("input", () => {
    [box.value, box.exact, settled] = [input.value.trim(), false, undefined];
    search();
  });
  input.addEventListener("blur", () => offer([]));
  input.addEventListener("keydown", (event) => {
    if (found.length && (event.key === "ArrowDown" || event.key === "ArrowUp")) move(event.key === "ArrowDown" ? 1 : -1);
    else if (found.length && event.key === "Escape") offer([]);
    else if (event.key === "Enter" && box.value) pick(found[at]?.name ?? box.value, at >= 0 || box.exact), (settled = input.value);
    else return;
    event.preventDefault();
  });
  return box;
}
