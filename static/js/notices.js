// What came of a tap: its result, or a refusal where the tap was.

import { openBody } from "./dialogs.js";
import { placeFaults } from "./faults.js";
import { showAsLatest } from "./log.js";
import { activate, parse } from "./morph.js";
import { steadily } from "./steady.js";

const RESULT_SHOWN_MS = 12000;
const TIME_TO_READ_MS = 5000;
export const NO_CONNECTION = "There is no connection. Try again in a moment.";

const result = document.getElementById("result");
const shown = new Map(); // the refusals that stand in the page, each with its source and time
let resultTimer;

export function showResult(fresh) {
  steadily(() => {
    result.replaceChildren(...fresh.cloneNode(true).childNodes);
    result.className = "shown";
    queueMicrotask(() => activate(result));
    showAsLatest(result.querySelector("p"));
    putAwaySoon();
  }, result);
}

// A refusal of its Undo goes with it.
function putAwaySoon() {
  clearTimeout(resultTimer);
  resultTimer = setTimeout(() => {
    result.className = "";
    for (const refusal of shown.keys()) if (result.contains(refusal)) dismiss(refusal);
  }, RESULT_SHOWN_MS);
}

// A long result is cut to fit. A tap on its words shows it whole, and another cuts it again.
result.addEventListener("click", ({ target }) => {
  if (!target.closest("button, a, .refusal") && getSelection().isCollapsed) result.classList.toggle("whole");
  putAwaySoon();
});

export function note(text) {
  const words = Object.assign(document.createElement("p"), { className: "grow", textContent: text });
  const refusal = Object.assign(document.createElement("div"), { className: "refusal", role: "alert" });
  refusal.append(words);
  return refusal;
}

export function refusalIn(text, type) {
  if (!type?.startsWith("text/html")) return note(text.slice(0, 500));
  return parse(text).querySelector(".refusal") ?? note("The server could not do that.");
}

export function isOnScreen(element) {
  return Boolean(element?.getClientRects().length);
}

export function showRefusal(source, refusal) {
  const near = isOnScreen(source) && source.closest("#result, li, form, .buttons, header, nav, .card, .dialog");
  for (const [earlier, its] of shown) if (its.near === near) forget(earlier).remove();
  refusal.classList.add("in-place");
  if (result.contains(source)) putAwaySoon();
  else result.className = ""; // or it might be taken for this tap's
  const faults = near ? placeFaults(source, refusal) : [];
  for (const { note, inputs } of faults) shown.set(note, { source, near, inputs, at: Date.now() });
  if (!refusal.children.length) return faults[0].note.scrollIntoView({ block: "nearest" });
  if (!near) (openBody() ?? document.querySelector("main")).prepend(refusal);
  else if (near.matches("form, .buttons, header, nav")) near.after(refusal);
  else near.append(refusal);
  const inputs = refusal.matches("[data-invalid]") ? [...(source?.closest("form")?.elements ?? [])] : [];
  shown.set(refusal, { source, near, inputs, at: Date.now() });
  activate(refusal);
  refusal.scrollIntoView({ block: "nearest" });
}

// To change what was refused is to mend it.
for (const edit of ["input", "change"]) {
  document.addEventListener(edit, ({ target }) => {
    for (const [refusal, its] of shown) if (its.inputs.includes(target)) dismiss(refusal);
  });
}

// A refusal's button only carries on the tap that was refused.
export function sourceOf(control) {
  return shown.get(control.closest(".refusal"))?.source ?? control;
}

// A new tap clears what it answers, and what there has been time to read.
export function clearRefusals(source) {
  for (const [refusal, its] of shown) {
    if (its.source !== source && Date.now() - its.at < TIME_TO_READ_MS) continue;
    dismiss(refusal);
  }
}

function dismiss(refusal) {
  forget(refusal);
  steadily(() => refusal.remove());
}

function forget(refusal) {
  for (const input of shown.get(refusal).inputs) input.ariaInvalid = null;
  shown.delete(refusal);
  return refusal;
}

// These are the requests that htmx makes itself: dialogs, and previews.
document.addEventListener("htmx:afterRequest", ({ detail: { xhr, elt, successful } }) => {
  if (successful) clearRefusals(sourceOf(elt));
  else if (xhr.status) showRefusal(elt, refusalIn(xhr.responseText, xhr.getResponseHeader("Content-Type")));
});
for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ detail: { elt } }) => {
    showRefusal(elt, note(NO_CONNECTION));
    document.dispatchEvent(new Event("lost"));
  });
}
