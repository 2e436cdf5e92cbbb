// What a collection's texts complain of and praise, and the clusters of the negative texts that are left over.
import { collectionPath, get, post, send } from "../api.js";
import { action, button, card, fold, form, h, loader, newId, table, toast } from "../dom.js";
import { catchUp } from "../live.js";
import { count, emotionChip, rowAddress } from "../words.js";

const [FEW, MANY] = [8, 200];
const percent = (share) => `${(100 * share).toFixed(share > 0 && share < 0.0995 ? 1 : 0)}%`;

/** `page` gives the filters and the skipped quotations, and takes an issue to list, a row to skip or an order of dates. It is told whether these are documents. */
export function issuesCard(name, page) {
  const [path, ranked, left] = [collectionPath(name), h("div.stack"), h("div.stack")];
  const leftovers = fold("", left);
  const title = h("h2", "Issues");
  let limit = FEW;
  const filters = () => ({ ...page.filters(), issue: null });
  const quotation = ({ row, text }) => h("a.quote", { href: rowAddress(name, row) }, text.length > 160 ? `${text.slice(0, 160)}…` : text);

  const line = (issue) => [
    [button(issue.name, () => page.choose(issue.name), "link"), h("small", [
      issue.complaints && issue.praise ? `${issue.complaints} against, ${issue.praise} in favour` : issue.kind,
      Object.keys(issue.includes).length > 0 && `such as ${Object.keys(issue.includes).slice(0, 3).join(", ")}`,
    ].filter(Boolean).join(" · ")), issue.rise && h("span.tag", `rose on ${issue.rise.since}`)],
    issue.texts.toLocaleString("en"),
    [percent(issue.share), h("small", issue.interval.map(percent).join(" to ")), issue.change && h("small", { title: "In the earlier and the later half of the texts" }, issue.change.map(percent).join(" → "))],
    h("span.chips", Object.entries(issue.emotions).slice(0, 2).map(([emotion, size]) => emotionChip(emotion, String(size)))),
    issue.quotations.slice(0, 1).map((each) => [quotation(each), " ", issue.quotations.length > 1 && button("Swap", () => page.skip(each.row), "link", { "aria-label": `Swap the quotation for ${issue.name}` })]),
  ];
  const showIssues = loader(ranked, async () => {
    const top = await get(`${path}/top`, { ...filters(), skip_quote: page.skipped, limit });
    title.textContent = top.documents ? "Situations and codes" : "What people complain of and praise";
    page.holds(top.documents);
    leftovers.hidden = !top.unplaced;
    leftovers.firstChild.textContent = `Not placed: ${top.unplaced.toLocaleString("en")} of ${count(top.negative, "negative text")}`;
    const order = ([value, label]) => [" ", button(label, () => page.order(value))];
    return [
      top.unclear_dates && h("p.notice", top.unclear_dates, " Which is it?", [["dmy", "Day first"], ["mdy", "Month first"]].map(order)),
      top.issues.length ? table(["Issue", "Texts", `Share of ${top.texts.toLocaleString("en")}`, "Emotions", "A typical text"], top.issues.map(line)) : h("p.faint", "None of these texts raises an issue that has a name."),
      top.found > limit && limit < MANY && h("div", button(`Show more of the ${count(top.found, "issue")}`, () => ((limit = MANY), showIssues()), "link")),
    ];
  });

  const dismissal = (number, change) => action(async () => (await change(`${path}/clusters/${number}/dismissal`), showClusters()));
  const namesId = newId();
  const cluster = (each) => {
    const code = h("input", { required: true, longest: 80, list: namesId, placeholder: "A new or a known name", "aria-label": `Name for cluster ${each.cluster}` });
    const save = action(async () => {
      await post(`${path}/clusters/${each.cluster}/code`, { code: code.value, author: localStorage.getItem("author") || null });
      toast(`Saved as the code “${code.value}”. Analyse the texts again to count it.`);
      await catchUp();
    });
    return h("li.fact",
      h("div", h("strong", each.words.join(", ") || "No word in common"), h("small", count(each.texts, "text")), each.quotations.map((text) => h("p", quotation(text)))),
      form("stack", save, code, h("div.row", h("button.plain", "Name or merge"), button("Dismiss", dismissal(each.cluster, post), "plain", { "aria-label": `Dismiss cluster ${each.cluster}` }))));
  };
  const showClusters = loader(left, async () => {
    if (!leftovers.open) return [];
    const { summary, clusters, dismissed, names } = await get(`${path}/clusters`, filters());
    const restore = (number) => [" ", button(`Restore cluster ${number}`, dismissal(number, (address) => send("DELETE", address)), "link")];
    return [h("p.faint", summary), h("ul.facts", clusters.map(cluster)), h("datalist", { id: namesId }, names.map((value) => h("option", { value }))), dismissed.length > 0 && h("p.small", "Dismissed:", dismissed.map(restore))];
  });
  leftovers.addEventListener("toggle", () => showClusters());
  leftovers.hidden = true;
  const element = card("", title, ranked, leftovers);
  element.classList.add("issues");
  return { element, show: () => Promise.all([showIssues(), showClusters()]) };
}
