// Talking to the node. The server renders everything; regions marked data-live are swapped for fresh ones.

export const $ = (id) => document.getElementById(id);

export function say(text) {
  $("message").textContent = text;
  $("message").hidden = !text;
}

export async function post(url, body) {
  const token = document.querySelector("meta[name=csrf-token]").content;
  const headers = { "Content-Type": "application/json", "X-CSRFToken": token };
  try {
    const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
    say(response.ok ? "" : (await response.json()).error);
    return response.ok;
  } catch {
    say("The node cannot be reached, so the change may not have been saved.");
    return false;
  }
}

export async function freshPage() {
  const response = await fetch(location.href, { headers: { "X-Refresh": "1" } });
  if (response.redirected) location.assign(response.url);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

export function swap(page, selector = "[data-live]") {
  const focused = document.activeElement.id;
  for (const region of page.querySelectorAll(selector)) {
    if ($(region.id) && !$(region.id).isEqualNode(region)) $(region.id).replaceWith(region);
  }
  if (focused) $(focused)?.focus({ preventScroll: true });
}

export function every(milliseconds, task) {
  setTimeout(() => task().catch(() => {}).finally(() => every(milliseconds, task)), milliseconds);
}
