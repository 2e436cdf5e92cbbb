// Keeps a page in step with the workspace by asking for its stamp.
import { get } from "./api.js";
import { button, fill } from "./dom.js";
import { showJobs } from "./jobs.js";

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
    showJobs([...now.jobs, ...now.ended]);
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
