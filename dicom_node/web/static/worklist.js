import { every, freshPage, post, swap } from "./common.js";

every(2000, async () => swap(await freshPage()));

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.post) return;
  await post(target.dataset.post, {});
  swap(await freshPage());
});
