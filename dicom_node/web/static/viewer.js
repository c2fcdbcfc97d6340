// The frame on the screen, its outlines, and the box that a reader drags on it.

import { $, say } from "./common.js";

const FRAME_MS = 110;

export class Viewer {
  frame = 1;
  box = null;
  lesions = [];
  #shown = 0;
  #loading = null;
  #playing = null;

  constructor(api, frames) {
    this.api = api;
    this.frames = frames;
    $("frame-number").onchange = ({ target }) => { this.go(Number(target.value)); target.blur(); };
    $("show-overlay").onchange = () => this.draw();
    $("bar").onclick = (event) => this.go(Math.ceil(shareIn($("bar"), event)[0] * frames));
    $("picture").onpointerdown = (event) => this.#drag(event);
  }

  go(frame) {
    this.stop();
    return this.#show(frame);
  }

  stop() {
    this.#playing = null;
    $("play").textContent = "Play";
  }

  // Loops over a lesion's frames when in one, and otherwise runs on.
  async togglePlay(first, last) {
    if (this.#playing) return this.stop();
    const run = (this.#playing = {});
    $("play").textContent = "Pause";
    while (this.#playing === run && (last || this.frame < this.frames)) {
      const next = last && this.frame >= Math.min(last, this.frames) ? first : this.frame + 1;
      await Promise.all([this.#show(next), new Promise((done) => setTimeout(done, FRAME_MS))]);
    }
    if (this.#playing === run) this.stop();
  }

  draw() {
    const shapes = [];
    for (const lesion of $("show-overlay").checked ? this.lesions : []) {
      const outline = lesion.decision !== "rejected" && lesion.outlines[this.#shown];
      if (outline) shapes.push(polygon(outline, `${lesion.kind} ${lesion.counted ? "" : "dashed"}`));
    }
    if (this.box) {
      const [x0, y0, x1, y1] = this.box;
      shapes.push(polygon([[x0, y0], [x1, y0], [x1, y1], [x0, y1]], "dashed"));
    }
    $("overlay").replaceChildren(...shapes);
  }

  #show(frame) {
    this.frame = Math.min(Math.max(1, Math.round(frame) || 1), this.frames);
    this.box = null;
    $("frame-number").value = this.frame;
    for (const end of ["x1", "x2"]) $("cursor").setAttribute(end, `${(100 * (this.frame - 0.5)) / this.frames}%`);
    return (this.#loading ??= this.#load().finally(() => (this.#loading = null)));
  }

  // One request at a time, always for the frame wanted last. The outline changes only with the picture.
  async #load() {
    while (this.#shown !== this.frame) {
      const wanted = this.frame;
      const response = await fetch(`${this.api}/frames/${wanted}`).catch(() => null);
      if (!response?.ok) {
        this.stop();
        return say(`Frame ${wanted} cannot be shown. Reload the page.`);
      }
      const before = $("frame").src;
      $("frame").src = URL.createObjectURL(await response.blob());
      await $("frame").decode();
      URL.revokeObjectURL(before);
      $("picture").style.setProperty("--ratio", $("frame").naturalWidth / $("frame").naturalHeight);
      $("frame").dataset.frame = this.#shown = wanted;
      this.draw();
    }
  }

  #drag(start) {
    const picture = $("picture");
    const [x, y] = shareIn(picture, start);
    this.stop();
    picture.setPointerCapture(start.pointerId);
    picture.onpointerup = () => (picture.onpointermove = null);
    picture.onpointermove = (event) => {
      const [u, v] = shareIn(picture, event);
      const isBox = Math.min(Math.abs(u - x), Math.abs(v - y)) > 0.01;
      this.box = isBox ? [Math.min(x, u), Math.min(y, v), Math.max(x, u), Math.max(y, v)] : null;
      this.draw();
    };
  }
}

function shareIn(element, event) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [(event.clientX - left) / width, (event.clientY - top) / height].map((share) => Math.min(Math.max(share, 0), 1));
}

function polygon(corners, classes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", "polygon");
  shape.setAttribute("points", corners.join(" "));
  shape.setAttribute("class", classes);
  return shape;
}
