// The page that asks for the token stands at the address that was wanted, so to load it again is to arrive there.
const form = document.querySelector("form");
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const answer = await fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) }).catch(() => null);
  const notice = document.querySelector("#wrong-token");
  if (answer?.ok) return location.hash === `#${notice.id}` ? location.replace(location.pathname) : location.reload();
  if (answer?.status !== 401) notice.textContent = (await answer?.json().catch(() => null))?.detail ?? "The server does not answer.";
  notice.classList.add("shown");
});
