// The saved collections: uploading one, the list, and the way to each one's texts.
import { address, get, request } from "../api.js";
import { action, button, card, field, fill, fold, form, h, heading, loader, select } from "../dom.js";
import { catchUp, follow, status } from "../live.js";
import { count, vocabulary, when } from "../words.js";
import { drawArcs } from "./arcs.js";
import { drawCollection } from "./collection.js";
import { reviewQueue } from "./review.js";

export function draw(main, parameters) {
  if (parameters.has("name") && parameters.get("view") === "arcs") return drawArcs(main, parameters);
  if (parameters.has("name")) return drawCollection(main, parameters);
  const [list, queue, progress, outcome] = [h("div"), h("div.stack"), h("div.stack"), h("div")];
  const finish = async (job) => {
    const { collection, message } = await follow(job, progress);
    if (message) fill(outcome, h("p.notice.good", { role: "status" }, message, " ", collection && h("a", { href: address("/collections", { name: collection }) }, "Open it ›")));
    await catchUp();
  };
  main.append(
    heading("Collections", "Files of texts, analysed and kept, so that you can question them and try edits on them."),
    h("div.columns", h("div.stack", list, queue), h("div.first", card("Upload a file", uploadForm(finish, progress, outcome), progress, outcome))));
  for (const job of status.jobs) action(() => finish(job), outcome)();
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

function uploadForm(finish, progress, outcome) {
  const [file, name, replace] = [h("input", { type: "file", required: true }), h("input", { required: true, longest: 80 }), h("input", { type: "checkbox" })];
  const [column, sheet, encoding] = ["Found by itself if it is obvious", "The first", "UTF-8, UTF-16 or Windows-1252"].map((placeholder) => h("input", { placeholder }));
  const split = select([["", "As the file has them"], ...["sentence", "paragraph", "chapter", "turn"].map((each) => [each, `A ${each} each`])]);
  const others = h("div.stack");
  const another = () => others.appendChild(field(`Column ${others.children.length + 2}`, h("input"))).querySelector("input").focus();
  const options = fold("More options", h("div.stack", field("Column of texts", column), others, h("p", button("Add a column, to read with it as one text", another, "link")), field("Rows of a document", split), field("Sheet", sheet), field("Encoding", encoding), h("label.choice", replace, "Replace a collection of this name")));
  const limit = `${vocabulary.largest_upload / 2 ** 20} MB`;
  file.addEventListener("change", () => {
    name.value = (file.files[0]?.name ?? "").replace(/(\.\w{1,6})+$/, "").replace(/[^\p{L}\p{N}_.-]+/gu, " ").slice(0, 80).replace(/^[ .-]+|[ .-]+$/g, "");
  });
  const upload = action(async () => {
    const [body] = file.files;
    if (body.size > vocabulary.largest_upload) throw new Error(`The file is over the limit of ${limit}. For larger ones, use: whyfeel analyze FILE --save NAME`);
    const settings = { name: name.value.trim(), filename: body.name, column: [column, ...others.querySelectorAll("input")].map((each) => each.value), split: split.value, sheet: sheet.value, encoding: encoding.value, replace: replace.checked };
    const sending = progress.appendChild(h("div.job", h("strong", `Sending ${body.name}`), h("progress", { "aria-label": "Sending" })));
    try {
      const response = await request(address("/api/collections", settings), { method: "POST", body }).finally(() => sending.remove());
      await finish(await response.json());
    } catch (error) {
      options.open ||= /column|More options|sheet|encoding|replace/.test(error.message);
      throw error;
    }
    file.form.reset();
  }, outcome);
  return form("stack", upload, field("File", file), h("p.faint.small", `A table, a document, a transcript or a chat, up to ${limit}.`), field("Name", name), options, h("button.primary", "Analyse and save"));
}
