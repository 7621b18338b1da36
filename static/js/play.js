// Every tap joins the queue, and is sent from it in order, one at a time, until it is answered.

import { closeDialog, openBody, refreshDialog } from "./dialogs.js";
import { labelFaults } from "./faults.js";
import { dropUnchanged } from "./forms.js";
import { commandOf, parse, patch } from "./morph.js";
import { ask, table } from "./net.js";
import { clearRefusals, isOnScreen, note, refusalIn, showRefusal, showResult, sourceOf } from "./notices.js";
import * as queue from "./queue.js";
import { tapOnThePad } from "./waiting.js";

const RESEND_MS = 2000;
const PATIENCE_MS = { tap: 10000, file: 60000 };
const NO_ROOM = "This device has no room to keep another tap. Wait for the connection to come back.";
const NO_FILE = "A file cannot wait once its page is closed. If it has not arrived, choose it again.";

// What only this page knows of the taps that were made on it: { source, dialog, files }, by key.
const madeHere = new Map();
let sending = null;
let isResting = false;

export const isSending = () => sending !== null;

// Making a tap

document.addEventListener("htmx:configRequest", (event) => {
  const { verb, elt, errors } = event.detail;
  if (verb !== "post" || errors.length) return; // htmx goes on to show what is invalid
  event.preventDefault();
  if (elt.closest("#pad")) enterFace(event.detail);
  else enqueue(event.detail);
  sendNext();
});

function enterFace({ elt, formData }) {
  const key = tapOnThePad();
  if (!queue.find(key)?.pad) return;
  clearRefusals(elt);
  queue.update(key, { values: [...formData], pad: null, lastPad: queue.find(key).pad, delayed: false });
}

function enqueue({ elt, path, formData, triggeringEvent }) {
  const refused = queue.find(elt.closest("[data-tap]")?.dataset.tap);
  const source = sourceOf(elt);
  const dialog = source.closest("#dialog-body");
  if (dialog && [...madeHere.values()].some((each) => each.dialog === dialog && closesItsDialog(each.source))) return;
  dropUnchanged(elt.closest("form[data-changes]"), formData);
  if (source !== elt) takeLatestText(source, formData);
  if (wantsRealDice(elt, formData)) formData.set("rolls", "");
  const isFile = ([, value]) => value instanceof File;
  const files = [...formData].filter(isFile);
  const tap = {
    path,
    values: [...formData].filter((entry) => !isFile(entry)),
    hasFiles: files.length > 0,
    trigger: source.getAttribute("id") ?? "",
    command: commandOf(source),
    label: labelOf(source, triggeringEvent),
    whose: refused?.whose ?? source.closest("[data-whose]").dataset.whose,
    writing: refused?.writing ?? writingIn(source, formData),
  };
  if (refused) tap.label += `: ${refused.label}`;
  try {
    madeHere.set(queue.add(tap), { source, dialog, files });
  } catch {
    return showRefusal(source, note(NO_ROOM));
  }
  if (refused) queue.remove(refused.key);
  clearRefusals(source);
}

function wantsRealDice(control, formData) {
  const isReal = document.getElementById("dice")?.value === "real";
  return isReal && !control.closest("#dice_choice") && ![...formData.keys()].some((name) => name.startsWith("rolls"));
}

// A conflict shows the other version, and the writer may work it into theirs before replacing it.
function takeLatestText(source, formData) {
  for (const { name, value } of source.querySelectorAll("textarea")) {
    if (formData.has(name)) formData.set(name, value);
  }
}

function writingIn(source, formData) {
  const texts = [...source.querySelectorAll("textarea")].map(({ name }) => formData.get(name));
  return texts.filter(Boolean).join("\n\n");
}

function labelOf(source, event) {
  const control = event?.submitter ?? (event?.type === "change" ? event.target : source);
  const words = control.selectedOptions?.[0].text ?? control.ariaLabel ?? (control.labels?.[0] ?? control).innerText;
  const inputs = source.closest("form")?.querySelectorAll("input:is(:not([type]), [type=number])") ?? [];
  const typed = [...inputs].find((input) => input.value !== input.defaultValue)?.value ?? "";
  const title = source.closest("#dialog-body")?.querySelector("h2").firstChild.textContent.split(": ")[0];
  return [`${words.split("\n")[0]} ${typed}`.trim(), title?.trim()].filter(Boolean).join(" · ");
}

// Sending

async function sendNext() {
  const tap = sending === null && queue.next();
  if (!tap || (document.hidden && !madeHere.has(tap.key))) return;
  if (tap.hasFiles && !tap.cancelled && !madeHere.has(tap.key)) {
    queue.update(tap.key, { refusal: note(NO_FILE).outerHTML });
    return sendNext();
  }
  const patience = tap.hasFiles ? PATIENCE_MS.file : PATIENCE_MS.tap;
  sending = tap.key;
  queue.update(tap.key, { tried: true, claimed: Date.now() + patience + RESEND_MS });
  const reply = await ask(tap.path, { method: "POST", headers: headersFor(tap), body: bodyOf(tap), patience });
  sending = null;
  const trouble = reply && mayPass(reply) ? refusalIn(reply.text, reply.headers.get("Content-Type")).textContent : "";
  queue.update(tap.key, { claimed: 0, trouble });
  isResting = !reply || mayPass(reply);
  if (isResting) return delayAll();
  // Another tab may have settled it, or it may have been cancelled on its way.
  const now = queue.find(tap.key);
  if (now && now.cancelled === tap.cancelled) settle(now, reply);
  sendNext();
}

// These are no verdict on the tap: its member is signed out, or the server is busy or in trouble.
const mayPass = ({ status }) => [401, 408, 429].includes(status) || status >= 500;

function headersFor(tap) {
  const cookie = document.cookie.split("; ").find((each) => each.startsWith(`${table.csrfCookie}=`));
  const headers = {
    "X-CSRFToken": cookie?.split("=")[1] ?? "",
    "HX-Trigger": tap.trigger,
    "Idempotency-Key": tap.key,
    "Tap-User": table.user,
  };
  const age = Math.floor((Date.now() - tap.made) / 1000);
  if (age > 0) headers["Tap-Age"] = age;
  if (tap.cancelled) headers["Tap-Cancelled"] = "true";
  return headers;
}

function bodyOf(tap) {
  if (!tap.hasFiles || tap.cancelled) return new URLSearchParams(tap.values);
  const body = new FormData();
  for (const [name, value] of [...tap.values, ...madeHere.get(tap.key).files]) body.append(name, value);
  return body;
}

function delayAll() {
  for (const tap of queue.taps()) if (!tap.delayed) queue.update(tap.key, { delayed: true });
}

// What came of it

function settle(tap, reply) {
  const here = madeHere.get(tap.key);
  if (!reply.ok) return refuse(tap, here, reply);
  if (reply.headers.get("HX-Retarget") === "#pad") return queue.update(tap.key, { pad: reply.text, tried: false });
  queue.remove(tap.key);
  if (tap.cancelled) return patch(parse(reply.text));
  if (here) {
    madeHere.delete(tap.key);
    letGo(here);
  }
  const destination = reply.headers.get("HX-Redirect");
  if (destination && here) return document.dispatchEvent(new CustomEvent("leaving", { detail: destination }));
  show(tap, here, reply);
}

function show(tap, here, reply) {
  const fragment = parse(reply.text);
  const result = fragment.getElementById("result");
  result?.remove();
  patch(fragment);
  if (result && !here?.source.closest("[data-quiet]")) showResult(result);
  const played = JSON.parse(reply.headers.get("HX-Trigger-After-Swap"))?.played;
  if (!played) return;
  const isItsOwn = !here || here.dialog === openBody() || here.source.closest("#notices");
  if (openBody() && isItsOwn && !here?.source.closest("[data-stay=still]")) refreshDialog();
  if (played.moved_on_ago !== null) redateThoseBehind(tap, Date.now() - played.moved_on_ago * 1000);
  document.dispatchEvent(new CustomEvent("played", { detail: played }));
}

// Taps made after this member's own Next leg were meant for the leg that it began.
function redateThoseBehind(tap, landed) {
  for (const { key, order, made } of queue.taps()) {
    if (order > tap.order && made < landed) queue.update(key, { made: landed });
  }
}

function refuse(tap, here, reply) {
  const refusal = refusalIn(reply.text, reply.headers.get("Content-Type"));
  labelFaults(here?.source, refusal);
  if (reply.status === 400 && tap.key === tapOnThePad()) {
    queue.update(tap.key, { pad: tap.lastPad, tried: false });
    return showRefusal(document.querySelector("#pad [hx-post]"), refusal);
  }
  madeHere.delete(tap.key);
  if (here) putBack(here.source);
  if (refusal.matches("[data-harmless]")) {
    queue.remove(tap.key);
    return showResult(refusal);
  }
  if (tap.delayed || tap.cancelled || here?.isLetGo || document.hidden || !isOnScreen(here?.source)) {
    return queue.update(tap.key, { refusal: refusal.outerHTML, pad: null });
  }
  queue.remove(tap.key);
  showRefusal(here.source, refusal);
}

const closesItsDialog = (source) => !source.closest("[data-stay]");

// Once a tap has landed, or must wait, its form is free for the next.
function letGo(here) {
  if (here.isLetGo) return;
  here.isLetGo = true;
  if (here.source.closest("[data-reset]")) here.source.closest("form").reset();
  if (here.dialog && here.dialog === openBody() && closesItsDialog(here.source)) closeDialog();
}

// A switch shows what is stored, unless its change is still on its way.
function putBack(source) {
  if (source.matches("form[hx-trigger=change]")) source.reset();
}

document.addEventListener("queued", () => {
  for (const [key, here] of madeHere) {
    const tap = queue.find(key);
    if (tap?.delayed) letGo(here);
    if (tap && queue.isOutstanding(tap)) continue;
    madeHere.delete(key);
    putBack(here.source);
  }
  if (!isResting && madeHere.has(queue.next()?.key)) sendNext();
});

// Whatever this page was sending, the next may send again at once.
addEventListener("pagehide", () => sending && queue.update(sending, { claimed: 0, delayed: true }));
addEventListener("online", sendNext);
document.addEventListener("visibilitychange", sendNext);
setInterval(sendNext, RESEND_MS);
sendNext();

// The choice of dice was once kept by the browser. It is handed on to the member.
addEventListener("load", () => {
  const dice = document.getElementById("dice");
  if (!dice || localStorage.getItem("dice") !== "real") return;
  localStorage.removeItem("dice");
  dice.value = "real";
  dice.dispatchEvent(new Event("change", { bubbles: true }));
});
