// The reader's commands. Each goes to the API, and the score comes back rendered: none is computed here.

import { $, every, freshPage, post, say, swap } from "./common.js";
import { Viewer } from "./viewer.js";

const { api, frames } = $("result").dataset;
const viewer = Number(frames) ? new Viewer(api, Number(frames)) : null;
const cards = () => [...document.querySelectorAll(".card")].map((card) => card.dataset.lesion);
const lesion = (id) => viewer.lesions.find((each) => each.id === id);
let selected = null;
let start = null;
let queue = Promise.resolve();

// One change at a time, each against the version on the screen. After a refusal, those typed ahead are dropped.
function send(url, body, then) {
  const sent = queue.then(async (stopped) => {
    if (stopped) return true;
    const versioned = url.endsWith("/resolve") ? body : { ...body, draft_version: Number($("result").dataset.draftVersion) };
    const saved = await post(url, versioned);
    await refresh();
    if (saved) then?.();
    return !saved;
  }).catch(() => true);
  queue = sent;
  sent.then(() => { if (queue === sent) queue = Promise.resolve(); });
}

const correct = (body, then) => send(`${api}/corrections`, body, then);

async function refresh() {
  const page = await freshPage();
  if (page.getElementById("result").dataset.frames !== frames) return location.reload();
  const draft = viewer && (await (await fetch(api)).json()).draft;
  swap(page);
  if (!draft) return;
  viewer.lesions = draft.lesions;
  viewer.draw();
  if (draft.span) {
    $("duodenum").value = draft.span.first_duodenal_frame;
    $("cecum").value = draft.span.first_cecal_frame ?? "";
    $("not-reached").checked = draft.cecum_reached === false;
  } else if (landmarks()) {
    $("duodenum").value = $("cecum").value = "";
    $("not-reached").checked = false;
  }
  highlight(selected);
}

function highlight(id) {
  selected = lesion(id) ? id : null;
  for (const card of document.querySelectorAll(".card")) card.ariaCurrent = card.dataset.lesion === selected ? "true" : null;
}

function open(id) {
  if (!lesion(id)) return;
  highlight(id);
  $(`card-${id}`).scrollIntoView({ block: "nearest" });
  viewer.go(lesion(id).key_frame);
}

function decide(action, id) {
  const next = cards().slice(cards().indexOf(id) + 1).find((each) => !lesion(each).decision);
  if (id) correct({ action, lesion: id }, () => open(next ?? id));
}

function merge(id) {
  const before = viewer.lesions.slice(0, viewer.lesions.indexOf(lesion(id)));
  const target = id && before.findLast((each) => each.kind === lesion(id).kind && each.decision !== "rejected");
  if (target) correct({ action: "merge", lesions: [target.id, id] }, () => open(target.id));
  else say("There is no earlier lesion of this kind to merge it with.");
}

function add(kind) {
  const newest = () => highlight(`R${Math.max(...cards().filter((id) => id[0] === "R").map((id) => Number(id.slice(1))))}`);
  correct({ action: "add", kind, frame: viewer.frame, first_frame: start, box: viewer.box }, newest);
  viewer.box = null;
  markStart(null);
}

function markStart(frame) {
  start = frame;
  $("mark-start").firstChild.textContent = frame ? `From ${frame} ` : "From here ";
}

function landmarks() {
  const [duodenum, cecum] = [Number($("duodenum").value), Number($("cecum").value)];
  return duodenum && (cecum || $("not-reached").checked) && { first_duodenal_frame: duodenum, first_cecal_frame: cecum || null };
}

function setLandmark(id, value) {
  if (value) $(id).value = value;
  if (id === "cecum") $("not-reached").checked = false;
  if ($("not-reached").checked) $("cecum").value = "";
  if (landmarks()) correct({ action: "landmarks", ...landmarks() });
  else say("Now mark the other end: the first duodenal image, and the first cecal image or “not reached”.");
}

function describe(form, value) {
  correct({ action: form.dataset.action, tertile: Number(form.dataset.tertile) || undefined, value });
}

const inView = (id) => lesion(id)?.first_frame - 3 <= viewer.frame && viewer.frame <= lesion(id)?.last_frame + 3;

function play() {
  if (inView(selected)) viewer.togglePlay(lesion(selected).first_frame - 3, lesion(selected).last_frame + 3);
  else viewer.togglePlay();
}

const COMMANDS = {
  back: (_, event) => viewer.go(viewer.frame - (event.shiftKey ? 50 : 1)),
  forward: (_, event) => viewer.go(viewer.frame + (event.shiftKey ? 50 : 1)),
  play,
  open,
  next: () => open(cards()[cards().indexOf(selected) + 1]),
  previous: () => open(cards()[cards().indexOf(selected) - 1]),
  confirm: (id) => decide("confirm", id),
  reject: (id) => decide("reject", id),
  merge,
  "add-ulcer": () => add("ulcer"),
  "add-edema": () => add("edema"),
  "add-stenosis": () => add("stenosis"),
  "mark-start": () => markStart(start ? null : viewer.frame),
  duodenum: () => setLandmark("duodenum", viewer.frame),
  cecum: () => setLandmark("cecum", viewer.frame),
  derive: (_, event) => describe(event.target.form, null),
  goto: () => $("frame-number").select(),
  working: () => document.querySelector(".part select")?.focus(),
  undo: () => send(`${api}/undo`, {}),
  help: () => $("help").showModal(),
};
const KEYS = {
  arrowleft: "back", arrowright: "forward", " ": "play", j: "next", k: "previous", c: "confirm", r: "reject", m: "merge",
  u: "add-ulcer", e: "add-edema", t: "add-stenosis", b: "mark-start", d: "duodenum", x: "cecum", g: "goto", w: "working",
  z: "undo", "?": "help",
};
const CLICKS = { o: "show-overlay", n: "not-reached", v: "assessed", s: "open-sign" };

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (key === "escape") event.target.blur();
  const isTyping = event.target.matches("input:not([type=checkbox]), select") || (key === " " && event.target.matches(":focus-visible"));
  if (!viewer || isTyping || event.altKey || event.metaKey || (event.ctrlKey && key !== "z") || document.querySelector("dialog[open]")) return;
  if (!(KEYS[key] || CLICKS[key]) || (event.repeat && !key.startsWith("arrow"))) return;
  event.preventDefault();
  if (CLICKS[key]) $(CLICKS[key])?.click();
  // A key never decides on a lesion that is not on the screen: it shows the lesion first.
  else if ("crm".includes(key) && !inView(selected)) open(selected);
  else COMMANDS[KEYS[key]](selected, event);
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const { command, post: url, body, open: dialog } = button.dataset;
  if (event.detail) button.blur();
  if (command) COMMANDS[command](button.closest(".card")?.dataset.lesion, event);
  if (url) send(url, JSON.parse(body ?? "{}"));
  if (dialog) queue.then(() => $(dialog).showModal());
  if ("close" in button.dataset) button.closest("dialog").close();
});

document.addEventListener("change", ({ target }) => {
  if (target.closest("#landmarks")) setLandmark(target.id);
  if (target.id === "assessed") correct({ action: "assessed", value: target.checked });
  if (target.form?.dataset.action) describe(target.form, Object.fromEntries(new FormData(target.form)));
});

document.addEventListener("submit", ({ target }) => {
  if (target.dataset.submit) send(target.dataset.submit, { note: target.note.value }, () => target.reset());
});

// Only deliveries are polled while reviewing: the draft must never change under a reader who is about to sign.
every(3000, async () => (viewer || $("total") ? swap(await freshPage(), "[data-polled]") : refresh()));
if (viewer) {
  await refresh();
  if (cards().length) open(cards()[0]);
  else viewer.go(1);
}
