// Uploading a file: its first rows are shown, and the columns of text are ticked among them.
import { address, request } from "../api.js";
import { action, card, field, fill, fold, form, h, loader, select, table } from "../dom.js";
import { ending, follow } from "../jobs.js";
import { catchUp } from "../live.js";
import { vocabulary } from "../words.js";

/** The form, and apart from it the first rows, which want more width. */
export function uploading() {
  const [file, name, replace] = [h("input", { type: "file", required: true }), h("input", { required: true, longest: 80 }), h("input", { type: "checkbox" })];
  const [sheet, encoding] = ["The first", "UTF-8, UTF-16 or Windows-1252"].map((placeholder) => h("input", { placeholder }));
  const split = select([["", "As the file has them"], ...["sentence", "paragraph", "chapter", "turn"].map((each) => [each, `A ${each} each`])]);
  const options = fold("More options", h("div.stack", field("Rows of a document", split), field("Sheet", sheet), field("Encoding", encoding), h("label.choice", replace, "Replace a collection of this name")));
  const [rows, progress, outcome] = [h("div.first-rows"), h("div.stack"), h("div")];
  const limit = `${vocabulary.largest_upload / 2 ** 20} MB`;
  let [boxes, previewed, sending] = [[], Promise.resolve(), false];

  const sent = async (path, settings) => {
    const [body] = file.files;
    if (body.size > vocabulary.largest_upload) throw new Error(`The file is over the limit of ${limit}. For larger ones, use: whyfeel analyze FILE --save NAME`);
    return (await request(address(path, { filename: body.name, split: split.value, sheet: sheet.value, encoding: encoding.value, ...settings }), { method: "POST", body })).json();
  };
  const showRows = loader(rows, async (wanted) => {
    boxes = [];
    if (!file.files.length) return [];
    const { lines, columns, notes } = await sent("/api/first-rows");
    if (!wanted()) return [];
    boxes = columns.map((column) => h("input", { type: "checkbox", value: column.name, checked: column.chosen }));
    const heads = columns.map((column, at) => [h("label.choice", boxes[at], column.name), column.question !== column.name && h("small", column.question)]);
    return card(`The first rows of ${file.files[0].name}`,
      h("p.faint", "Tick the column that holds the texts. Several are read as one text. The others are kept beside the results."),
      notes.map((note) => h("p.notice", note)),
      table(["Line", ...heads], lines.map((line, at) => [line, ...columns.map((column) => column.values[at])])));
  });
  const preview = () => ((previewed = showRows()), fill(outcome));
  file.addEventListener("change", () => {
    name.value = (file.files[0]?.name ?? "").replace(/(\.\w{1,6})+$/, "").replace(/[^\p{L}\p{N}_.-]+/gu, " ").slice(0, 80).replace(/^[ .-]+|[ .-]+$/g, "");
  });
  for (const control of [file, split, sheet, encoding]) control.addEventListener("change", preview);
  addEventListener("beforeunload", (event) => sending && event.preventDefault());

  const upload = action(async () => {
    await previewed;
    const column = boxes.filter((box) => box.checked).map((box) => box.value);
    if (boxes.length && !column.length) throw new Error("Tick the column that holds the texts, among the first rows.");
    const bar = progress.appendChild(h("div.job", h("strong", `Sending ${file.files[0].name}`), h("progress", { "aria-label": "Sending" })));
    try {
      sending = true;
      // Naming a column can change where the header is found, so the one that is taken anyway goes unnamed.
      const changed = boxes.some((box) => box.checked !== box.defaultChecked);
      const job = await sent("/api/collections", { name: name.value.trim(), column: changed ? column : null, replace: replace.checked }).finally(() => (bar.remove(), (sending = false)));
      const done = { state: "done", outcome: await follow(job, progress) };
      file.form.reset();
      preview();
      fill(outcome, h("p.notice.good", { role: "status" }, ending(done)));
    } catch (error) {
      options.open ||= /More options|sheet|encoding|replace/.test(error.message);
      throw error;
    }
    await catchUp();
  }, outcome);
  const fields = form("stack", upload, field("File", file), h("p.faint.small", `A table, a document, a transcript or a chat, up to ${limit}.`), field("Name", name), options, h("button.primary", "Analyse and save"));
  return { form: card("Upload a file", fields, progress, outcome), rows };
}
