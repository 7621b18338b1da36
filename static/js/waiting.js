// The queue on screen: the taps that wait, those that were refused, and the pad.

import { bringUp } from "./dialogs.js";
import { activate, commandOf, parse, patch } from "./morph.js";
import * as queue from "./queue.js";

const UNREMARKED_MS = 700; // a tap that is answered within this never shows as waiting

const pad = document.getElementById("pad");
const parts = document.getElementById("waiting-parts").content;
let onThePad = null;
let lastDrawn;
let timer;

export const tapOnThePad = () => onThePad?.key;

function draw() {
  const taps = queue.taps();
  const outstanding = taps.filter(queue.isOutstanding);
  const isLate = (tap) => tap.delayed || Date.now() - tap.made >= UNREMARKED_MS;
  const unsent = outstanding.filter((tap) => tap.key !== onThePad?.key || tap.delayed);
  drawPad(outstanding);
  drawList(taps.filter((tap) => tap.refusal), unsent.some(isLate) ? unsent.filter((tap) => !tap.pad || tap.key !== onThePad?.key) : []);
  markControls(outstanding.filter((tap) => !tap.pad), isLate);
  clearTimeout(timer);
  if (!outstanding.every(isLate)) timer = setTimeout(draw, UNREMARKED_MS);
}

function part(name, tap) {
  const element = parts.querySelector(name).cloneNode(true);
  if (tap) {
    element.id = `tap-${tap.key}`;
    element.dataset.tap = tap.key;
    element.querySelector("b").textContent = tap.label;
  }
  return element;
}

function refusedPart(tap) {
  const element = part(".refused", tap);
  element.querySelector(".written").textContent = tap.writing;
  element.append(parse(tap.refusal));
  return element;
}

function waitingPart(taps) {
  const element = part("details");
  element.querySelector("summary").prepend(`${taps.length} ${taps.length > 1 ? "taps" : "tap"} waiting`);
  element.querySelector(".trouble").textContent = taps.find((tap) => tap.trouble)?.trouble ?? "";
  element.querySelector("ol").append(...taps.map((tap) => part(".tap", tap)));
  return element;
}

function drawList(refused, waiting) {
  const list = document.getElementById("waiting").cloneNode();
  list.append(...refused.map(refusedPart));
  if (waiting.length) list.append(waitingPart(waiting));
  if (list.innerHTML === lastDrawn) return;
  lastDrawn = list.innerHTML;
  patch({ children: [list] });
}

// A control shows how many of its taps have not landed yet.
function markControls(taps, isLate) {
  if (!taps.length && !document.querySelector("[data-waiting]")) return;
  for (const control of document.querySelectorAll("[hx-post]")) {
    const its = taps.filter((tap) => tap.command === commandOf(control));
    if (its.length) control.dataset.waiting = its.some(isLate) ? its.length : "";
    else delete control.dataset.waiting;
  }
}

// The pad stays up while a face is on its way, since the reply may ask for another die.
function drawPad(outstanding) {
  const stays = (tap) => tap.key === onThePad?.key && (tap.pad || !tap.delayed);
  const tap = outstanding.find(stays) ?? outstanding.find((each) => each.pad);
  pad.ariaBusy = tap && !tap.pad ? "true" : null;
  if (!tap) {
    onThePad = null;
    pad.close();
  } else if (tap.pad && !(tap.key === onThePad?.key && tap.pad === onThePad.pad)) {
    onThePad = tap;
    pad.innerHTML = tap.pad;
    activate(pad);
    bringUp(pad);
  }
}

pad.addEventListener("close", () => {
  if (pad.open || !onThePad) return;
  const { key } = onThePad;
  onThePad = null;
  if (queue.find(key)?.pad) queue.remove(key);
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-cancels], [data-read]")) return;
  const row = target.closest("[data-tap]");
  row.classList.add("dismissed"); // it keeps its place until the finger has gone
  if (target.closest("[data-cancels]")) queue.cancel(row.dataset.tap);
  else queue.remove(row.dataset.tap);
});

document.addEventListener("queued", draw);
document.addEventListener("rearranged", draw);
draw();
