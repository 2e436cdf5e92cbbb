// Draws the page that the address names, and redraws its data whenever anybody changes the workspace.
import { get, post } from "./api.js";
import { action, fill, problem } from "./dom.js";
import { onChange, watch } from "./live.js";
import { vocabulary } from "./words.js";

const PAGES = { "": "explain", concepts: "concepts", collections: "collections", codes: "codes", rules: "rules", history: "history", sparql: "sparql", docs: "docs" };
const place = location.pathname.split("/")[1];
const main = document.querySelector("main");
const link = document.querySelector(`header a:not(.brand)[href="/${place}"]`);
link.setAttribute("aria-current", "page");
document.title = `${link.textContent} · whyfeel`;

async function signOut() {
  await post("/sign-out");
  sessionStorage.clear();
  location.replace("/");
}

try {
  const [page, words] = await Promise.all([import(`./pages/${PAGES[place]}.js`), get("/api/vocabulary"), watch()]);
  Object.assign(vocabulary, words);
  Object.assign(document.querySelector("#domain"), { hidden: !words.domain, textContent: `Domain: ${words.domain}` });
  Object.assign(document.querySelector("#sign-out"), { hidden: !words.signed_in, onclick: action(signOut) });
  const refresh = page.draw(main, new URLSearchParams(location.search));
  if (refresh) {
    onChange(refresh);
    refresh();
  }
} catch (error) {
  fill(main, problem(error));
}
