// A text area with highlighting: the same text, coloured, lies exactly under its transparent letters.
import { fill, h } from "./dom.js";

const GRAMMARS = {
  sparql: /(?<string>"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?)|(?<name><[^<>\s]*>|(?:\b[A-Za-z][\w-]{0,40})?:[\w%-]*(?:\.[\w%-]+)*)|(?<comment>#.*)|(?<variable>[?$]\w+)|(?<number>\b\d+(?:\.\d+)?\b)|(?<keyword>\b[A-Za-z_]+\b)/g,
  yaml: /(?<comment>(?<!\S)#.*)|(?<string>"(?:[^"\\\n]|\\.)*")|(?<keyword>\b[a-z][a-z ]{0,30}(?=:(?:\s|$)))|(?<number>(?<![\w.])-?\d+(?:\.\d+)?\b)/g,
};

export function highlighted(text, language) {
  const parts = [];
  let done = 0;
  for (const { 0: token, index, groups } of text.matchAll(GRAMMARS[language])) {
    parts.push(text.slice(done, index), h(`span.${Object.keys(groups).find((name) => groups[name])}`, token));
    done = index + token.length;
  }
  return [parts, text.slice(done)];
}

/** Ctrl-Enter submits its form. Tab leaves it, as in any other field. */
export function codeEditor(language, text) {
  const [colours, area] = [h("pre", { "aria-hidden": "true" }), h("textarea", { spellcheck: "false", autocapitalize: "off", onkeydown: submitOnCtrlEnter })];
  const paint = () => fill(colours, highlighted(area.value, language), "\n");
  const editor = { view: h("div.code.editor", colours, area), read: () => area.value, write: (next) => ((area.value = next), paint()) };
  area.addEventListener("input", paint);
  editor.write(text);
  return editor;
}

function submitOnCtrlEnter(event) {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form.requestSubmit();
}
