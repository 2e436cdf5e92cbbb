// Builds pages from nodes. A string always becomes text, so nothing that a user wrote is ever read as markup.

function build(element, parts) {
  for (const part of parts.flat(Infinity)) {
    if (part?.constructor === Object) Object.entries(part).forEach(([name, value]) => set(element, name, value));
    else if (part || part === 0) element.append(part);
  }
  return element;
}

function set(element, name, value) {
  if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
  else if (name.startsWith("--")) element.style.setProperty(name, value);
  else if (name === "longest") element.addEventListener("input", () => refuseIfLonger(element, value));
  else if (name === "value") element.value = value ?? "";
  else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
}

/** Why a text is too long, or nothing if it fits. */
export function tooLong(text, longest) {
  const size = text.length > longest ? [...text].length : 0;
  return size > longest ? `This has ${size.toLocaleString("en")} characters, and the limit is ${longest.toLocaleString("en")}.` : "";
}

/** In place of the browser's own limit on length, which cuts a paste without a word. */
function refuseIfLonger(input, longest) {
  input.setCustomValidity(tooLong(input.value, longest));
  if (input.validity.customError) input.reportValidity();
}

function make(create, selector, parts) {
  const [name, ...classes] = selector.split(".");
  const element = create(name);
  if (classes.length) element.classList.add(...classes);
  return build(element, parts);
}

/** `h("p.faint", {title: "a"}, "text", child, [more])`. Parts that are false, null or empty are left out. */
export const h = (selector, ...parts) => make((name) => document.createElement(name), selector, parts);
export const svg = (selector, ...parts) => make((name) => document.createElementNS("http://www.w3.org/2000/svg", name), selector, parts);

export function fill(element, ...parts) {
  element.replaceChildren();
  return build(element, parts);
}

let made = 0;
export const newId = () => `id-${++made}`;

export const button = (label, onclick, kind = "plain", extra = {}) => h(`button.${kind}`, { type: "button", onclick }, extra, label);
export const card = (title, ...parts) => h("section.card.stack", title && h("h2", title), parts);
export const heading = (title, lead, ...more) => h("div.heading", h("div", h("h1", title), h("p.faint", lead)), more);
export const problem = (error) => h("p.notice.bad", { role: "alert" }, error.message, error.remedy && [" ", error.remedy]);
export const fold = (summary, ...parts) => h("details.fold", h("summary", summary), parts);
export const joined = (parts, between) => parts.map((part, at) => [at > 0 && between, part]);

export function field(label, control) {
  const input = control.querySelector("input, textarea") ?? control;
  return h("div.field", h("label", { for: (input.id ||= newId()) }, label), control);
}

/** `options` are [value, label] pairs. */
export function select(options, chosen, extra = {}) {
  return h("select", options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)), extra);
}

export function table(heads, rows) {
  const cells = rows.map((row) => h("tr", row.map((cell) => h("td", cell))));
  return h("div.scroll", { tabindex: 0 }, h("table", h("thead", h("tr", heads.map((head) => h("th", { scope: "col" }, head)))), h("tbody", cells)));
}

export function form(selector, submit, ...parts) {
  return h(`form.${selector}`, { onsubmit: (event) => (event.preventDefault(), submit(event)) }, parts);
}

/** Fills `element` with what `produce` gives, or with its error. An answer that has been overtaken is dropped. */
export function loader(element, produce) {
  let latest = 0;
  return async (...given) => {
    const mine = ++latest;
    const wanted = () => mine === latest;
    element.setAttribute("aria-busy", "true");
    const parts = await produce(...given, wanted).catch(problem);
    if (!wanted()) return;
    fill(element, parts);
    element.removeAttribute("aria-busy");
  };
}

export function debounced(action, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}

let dismissal;
export function toast(message, ...actions) {
  const place = document.querySelector("#toast");
  const close = () => fill(place);
  fill(place, h("div", h("span", message), actions, button("×", close, "link", { "aria-label": "Dismiss" })));
  clearTimeout(dismissal);
  dismissal = setTimeout(close, 15000);
}

/** A handler for a button that must not run twice at once, and whose failure is shown in `place` or else a toast. */
export function action(work, place) {
  let running = false;
  return async (event) => {
    if (running) return;
    running = true;
    try {
      if (place) fill(place);
      await work(event);
    } catch (error) {
      if (place) fill(place, problem(error));
      else toast(error.message);
    } finally {
      running = false;
    }
  };
}
