// Sending an action exactly once, and showing what came of it.

const DOUBLE_TAP_MS = 500;
const RESEND_MS = 2000;
const RESULT_SHOWN_MS = 12000;
const LOST = [0, 502, 503, 504];

// Requests that are on their way or only just answered, by retry key. They are kept out of the
// DOM, which can be swapped between the two taps of a double tap.
const held = new Map();
let tapped; // where the player began: the pad and a refusal's buttons only carry that on
let resultTimer;

function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function refill(formData, entries) {
  [...formData.keys()].forEach((name) => formData.delete(name));
  entries.forEach(([name, value]) => formData.append(name, value));
}

// A conflict shows the other version, and the writer may work it into theirs before replacing it.
function takeLatestText(formData) {
  for (const { name, value } of tapped.querySelectorAll("textarea")) {
    if (formData.has(name)) formData.set(name, value);
  }
}

document.addEventListener("htmx:configRequest", (event) => {
  const { verb, path, elt, headers, formData } = event.detail;
  dropUnchanged(elt.closest("form[data-changes]"), formData);
  if (verb !== "post") return;
  headers["X-CSRFToken"] = document.cookie.match(/csrftoken=(\w+)/)?.[1] ?? document.body.dataset.csrf;
  const resent = held.get(headers["Idempotency-Key"]);
  if (resent) return refill(formData, resent.entries);

  if (elt.closest(".refusal")) takeLatestText(formData);
  if (usingRealDice() && ![...formData.keys()].some((name) => name.startsWith("rolls"))) {
    formData.set("rolls", "");
  }
  const entries = [...formData];
  // "Next leg" is the same tap even if the leg has changed under the finger.
  const signature = path + JSON.stringify(entries.filter(([name]) => name !== "from_leg"));
  if ([...held.values()].some((other) => other.signature === signature)) return event.preventDefault();
  if (!elt.closest("#pad, .refusal")) tapped = elt;
  headers["Idempotency-Key"] = newKey();
  const encoding = elt.getAttribute("hx-encoding") ?? "";
  held.set(headers["Idempotency-Key"], { path, entries, signature, encoding, elt, tapped });
});

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig, elt } }) => {
  const key = requestConfig.headers["Idempotency-Key"];
  xhr.addEventListener("loadend", () => {
    if (key) answered(key, xhr);
    else if (!elt.matches("#live") && !(xhr.status >= 200 && xhr.status < 400)) refuse(elt, xhr);
  });
});

document.addEventListener("htmx:validation:halted", ({ detail }) => {
  held.delete(detail.headers?.["Idempotency-Key"]);
});

function answered(key, xhr) {
  const request = held.get(key);
  if (LOST.includes(xhr.status)) {
    showRefusal(request.tapped, note("Not sent yet. This will go through by itself when the connection is back."));
    return setTimeout(() => resend(key, request), RESEND_MS);
  }
  setTimeout(() => held.delete(key), xhr.status < 400 ? DOUBLE_TAP_MS : 0);
  request.courier?.remove();
  if (xhr.status >= 400) return refuse(request.elt.closest("#pad[open]") ? request.elt : request.tapped, xhr);
  clearRefusals();
  if (xhr.getResponseHeader("HX-Retarget")) return held.delete(key); // the pad wants another die
  succeeded(request.tapped);
}

function resend(key, request) {
  request.courier ??= document.body.appendChild(document.createElement("i"));
  request.courier.setAttribute("hx-encoding", request.encoding);
  const options = { source: request.courier, headers: { "Idempotency-Key": key } };
  htmx.ajax("POST", request.path, options).catch(() => {});
}

function succeeded(source) {
  document.getElementById("pad").close();
  if (source.closest("[data-reset]")) source.closest("form").reset();
  if (source.closest("#dialog")) {
    const staying = source.closest("[data-stay], #result");
    if (!staying) closeDialog();
    else if (staying.dataset.stay !== "still") refreshDialog();
  }
  if (source.closest("[data-quiet]")) return;
  const result = document.getElementById("result");
  result.classList.add("shown");
  clearTimeout(resultTimer);
  resultTimer = setTimeout(() => result.classList.remove("shown"), RESULT_SHOWN_MS);
}

function note(text) {
  return Object.assign(document.createElement("p"), { className: "refusal", role: "alert", textContent: text });
}

function refuse(source, xhr) {
  const reply = document.createElement("template");
  if (xhr.getResponseHeader("Content-Type")?.startsWith("text/html")) reply.innerHTML = xhr.responseText;
  const text = xhr.status ? xhr.responseText.slice(0, 200) : "There is no connection. Try again in a moment.";
  if (source.matches("form[hx-trigger=change]")) source.reset();
  showRefusal(source, reply.content.querySelector(".refusal") ?? note(text));
}

function showRefusal(source, refusal) {
  clearRefusals();
  const visible = source.isConnected && !source.closest("dialog:not([open])");
  const near = visible && source.closest("#result, li, form, .buttons, header, .card, .dialog");
  if (!near) (document.querySelector("#dialog[open] .dialog") ?? document.querySelector("main")).prepend(refusal);
  else if (near.matches("form, .buttons, header")) near.after(refusal);
  else near.append(refusal);
  htmx.process(refusal);
  refusal.scrollIntoView({ block: "nearest" });
}

function clearRefusals() {
  document.querySelectorAll(".refusal").forEach((each) => each.remove());
}
