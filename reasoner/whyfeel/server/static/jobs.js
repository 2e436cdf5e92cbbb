// Jobs go on whatever the page does. One that this page started is followed in place; any other shows above every page.
import { address, get, post, send } from "./api.js";
import { action, button, fill, h } from "./dom.js";
import { count } from "./words.js";

const followed = new Set();
const shown = new Map();
const path = (job) => `/api/jobs/${job.id}`;

function progressOf(job) {
  const [bar, figures] = [h("progress", { "aria-label": job.title }), h("span.faint", "Starting…")];
  const view = h("div.job", h("strong", job.title), figures, bar, button("Cancel", action(() => send("DELETE", path(job)))));
  const update = ({ done, total }) => {
    if (total) Object.assign(bar, { max: total, value: done });
    if (done) fill(figures, total ? `${done.toLocaleString("en")} of about ${count(total, "text")}` : count(done, "text"));
  };
  return { view, update };
}

const failure = (job) => job.error ?? "Cancelled. Nothing was saved.";

/** How a job ended, in words. */
export function ending(job) {
  if (job.state !== "done") return [failure(job), job.error && job.done > 0 && ` It had reached ${count(job.done, "text")}.`];
  const { message = "Done.", collection } = job.outcome;
  return [message, collection && [" ", h("a", { href: address("/collections", { name: collection }) }, "Open it ›")]];
}

function outcomeOf(job) {
  const dismiss = action(async () => (await post(`${path(job)}/seen`), (view.hidden = true)));
  const view = h(`div.notice.spread.${job.state === "failed" ? "bad" : "good"}`, { role: job.state === "failed" ? "alert" : "status" },
    h("span", h("strong", `${job.title}: `), ending(job)), button("Dismiss", dismiss, "link", { "aria-label": `Dismiss: ${job.title}` }));
  return { view, update: () => {} };
}

/** Brings the tray in step with the jobs that run, and those whose end nobody has seen. */
export function showJobs(jobs) {
  const wanted = new Map(jobs.filter((job) => !followed.has(job.id)).map((job) => [`${job.id} ${job.state}`, job]));
  for (const [key, { view }] of shown) if (!wanted.has(key)) view.remove(), shown.delete(key);
  for (const [key, job] of wanted) {
    if (!shown.has(key)) document.querySelector("#jobs").append(shown.set(key, (job.state === "running" ? progressOf : outcomeOf)(job)).get(key).view);
    shown.get(key).update(job);
  }
}

/** Shows a job's progress in `place`, and gives its outcome. While the server is out of reach, it waits. */
export async function follow(job, place) {
  const { view, update } = progressOf(job);
  followed.add(job.id);
  shown.get(`${job.id} running`)?.view.remove();
  place.append(view);
  try {
    while (job.state === "running") {
      await new Promise((resolve) => setTimeout(resolve, 300));
      job = await get(path(job)).catch((error) => (error.status === 404 ? Promise.reject(error) : job));
      update(job);
    }
  } finally {
    view.remove();
  }
  // If its form has gone, or she is looking elsewhere, the tray keeps the news.
  if (place.isConnected && !document.hidden) post(`${path(job)}/seen`).catch(() => followed.delete(job.id));
  else followed.delete(job.id);
  if (job.state !== "done") throw new Error(failure(job));
  return job.outcome;
}
