// Keeps a page in step with the workspace by asking for its stamp, and follows jobs.
import { get, send } from "./api.js";
import { button, fill, h } from "./dom.js";
import { count } from "./words.js";

const EVERY = 2000;
const listeners = [];
export const status = {};

export const onChange = (listener) => listeners.push(listener);

/** An open panel keeps to what it showed, and so does the page behind it, until it closes. */
export async function catchUp() {
  const offline = document.querySelector("#offline");
  try {
    const now = await get("/api/status");
    offline.hidden = true;
    if (document.querySelector("dialog[open]")) return;
    const changed = status.stamp && status.stamp !== now.stamp;
    Object.assign(status, now);
    if (changed) await Promise.all(listeners.map((listener) => listener()));
  } catch (error) {
    fill(offline, error.status === 401 ? ["You are signed out. ", button("Sign in again", () => location.reload(), "link")] : error.message).hidden = false;
  }
}

export function watch() {
  setInterval(() => document.hidden || catchUp(), EVERY);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  return catchUp();
}

/** Shows a job's progress in `place`, and gives its outcome. */
export async function follow(job, place) {
  const [bar, figures, path] = [h("progress", { "aria-label": job.title }), h("span.faint", "Starting…"), `/api/jobs/${job.id}`];
  const view = h("div.job", h("strong", job.title), figures, bar, button("Cancel", () => send("DELETE", path)));
  place.append(view);
  try {
    while (job.state === "running") {
      await new Promise((resolve) => setTimeout(resolve, 300));
      job = await get(path);
      if (job.total) Object.assign(bar, { max: job.total, value: job.done });
      if (job.done) fill(figures, job.total ? `${job.done.toLocaleString("en")} of about ${count(job.total, "text")}` : count(job.done, "text"));
    }
  } finally {
    view.remove();
  }
  if (job.state !== "done") throw new Error(job.error ?? "Cancelled. Nothing was saved.");
  return job.outcome;
}
