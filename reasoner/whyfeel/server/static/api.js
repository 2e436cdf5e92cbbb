// Calls to the server. A refusal is thrown as an Error with the server's sentence and its status.

export function address(path, parameters = {}) {
  const pairs = Object.entries(parameters).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  const query = new URLSearchParams(pairs.filter(([, value]) => value !== "" && value != null));
  return String(query) ? `${path}?${query}` : path;
}

export async function request(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server does not answer. Is `whyfeel serve` still running?");
  });
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(detail ?? `The server answered with status ${response.status}.`), { status: response.status });
}

export async function send(method, path, body) {
  const response = await request(path, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
  return response.status === 204 ? null : response.json();
}

export const get = async (path, parameters) => (await request(address(path, parameters))).json();
export const post = (path, body = {}) => send("POST", path, body);
export const collectionPath = (name) => `/api/collections/${encodeURIComponent(name)}`;

/** Null for a name that the graph lacks. */
export const findConcept = (name) => get("/api/concept", { name }).catch((error) => (error.status === 404 ? null : Promise.reject(error)));
