// The saved collections: uploading one, the list, and the way to each one's texts.
import { address, get } from "../api.js";
import { card, fold, h, heading, loader } from "../dom.js";
import { ending } from "../jobs.js";
import { count, when } from "../words.js";
import { drawArcs } from "./arcs.js";
import { drawCollection } from "./collection.js";
import { reviewQueue } from "./review.js";
import { uploading } from "./upload.js";

export function draw(main, parameters) {
  if (parameters.has("name") && parameters.get("view") === "arcs") return drawArcs(main, parameters);
  if (parameters.has("name")) return drawCollection(main, parameters);
  const [list, queue, past, upload] = [h("div"), h("div.stack"), h("div"), uploading()];
  main.append(
    heading("Collections", "Files of texts, analysed and kept, so that you can question them and try edits on them."),
    h("div.columns", h("div.stack", upload.rows, list, queue), h("div.first.stack", upload.form, past)));
  const earlier = h("ul.facts");
  const showJobs = loader(earlier, async () => (await get("/api/jobs")).filter((job) => job.state !== "running").slice(0, 10).map((job) => h("li.fact", h("div", h("strong", job.title), h("small", when(job.started)), h("p", ending(job))))));
  past.append(fold("Earlier jobs", earlier));
  past.firstChild.addEventListener("toggle", () => showJobs());
  const showList = loader(list, async () => listing(await get("/api/collections")));
  const showQueue = loader(queue, async () => reviewQueue((await get("/api/collections")).map((each) => each.name)));
  return () => Promise.all([showList(), showQueue()]);
}

function listing(collections) {
  const line = (each) => h("li.fact",
    h("div", h("a.name", { href: address("/collections", { name: each.name }) }, each.name), h("small", [count(each.size, "text"), each.file, each.domain && `domain ${each.domain}`, when(each.analysed)].filter(Boolean).join(" · "))),
    h(each.current ? "span.faint.small" : "span.tag", each.current ? "up to date" : "out of date"));
  return card("Saved collections", collections.length ? h("ul.facts", collections.map(line)) : h("p.faint", "None yet. Upload a file to make the first."));
}
