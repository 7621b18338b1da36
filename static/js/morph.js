// A swap that edits the page in place, so that a refresh keeps focus, typed text and scroll
// position.

import { prepare } from "./forms.js";
import { tidyLogs } from "./log.js";
import { drop } from "./motion.js";
import { steadily } from "./steady.js";

const KEPT_BY_THE_PAGE = new Set(["open", "hidden", "data-waiting", "data-more", "aria-invalid"]);

export function parse(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

// Each element of the fragment takes the place of the one with its id, if the page has that.
export function patch(fragment) {
  for (const fresh of fragment.children) {
    const part = document.getElementById(fresh.id);
    if (!part) continue;
    steadily(() => {
      morph(part, fresh.cloneNode(true));
      // By then, the change has been kept or taken back.
      queueMicrotask(() => {
        activate(part);
        part.dispatchEvent(new Event("refreshed"));
      });
    }, part);
  }
}

export function activate(element) {
  htmx.process(element);
  prepare(element);
  tidyLogs();
}

export function spareAt(address) {
  return [...document.querySelectorAll("#spares > template")].find((each) => each.dataset.address === address);
}

export function commandOf(control) {
  return ["hx-post", "hx-get", "href", "hx-vals"].map((name) => control.getAttribute(name)).join(" ");
}

// A row or a button is known by what it does, so that it never turns into its neighbour.
function identity(node) {
  if (node.id || !node.matches?.("li, button")) return node.id;
  const control = node.matches("button") ? node : node.querySelector("[hx-post], [hx-get], [href]");
  return control && commandOf(control);
}

function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.id === "spares") return old.replaceChildren(...fresh.children); // templates always seem equal
  if (old.isEqualNode(fresh) || old.matches("[data-kept]")) return;
  if (old.matches(".die")) dropOnceKept(old);
  if (old.matches("input") && old.defaultChecked !== fresh.defaultChecked) {
    old.checked = fresh.defaultChecked;
  }
  if (old.matches("option") && old.defaultSelected !== fresh.defaultSelected) {
    old.selected = fresh.defaultSelected;
  }
  if (old.matches("input:not(:focus)") && old.defaultValue !== fresh.defaultValue) {
    old.value = fresh.defaultValue;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (KEPT_BY_THE_PAGE.has(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}

// The change may yet be taken back, to be made later.
function dropOnceKept(die) {
  const was = die.getAttribute("class");
  queueMicrotask(() => die.getAttribute("class") !== was && drop(die));
}

function morphChildren(parent, fresh) {
  const spare = [...parent.childNodes].filter((node) => !node.classList?.contains("in-place"));
  const pairs = [...fresh.childNodes].map((node) => {
    const sought = identity(node);
    const at = spare.findIndex((old) => old.nodeName === node.nodeName && identity(old) === sought);
    return [at < 0 ? null : spare.splice(at, 1)[0], node];
  });
  spare.forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const [old, node] of pairs) {
    // Moving an element would blur it, so text and refusals give way instead.
    while (next && next !== old && (next.classList?.contains("in-place") || (old?.tagName && !next.tagName))) {
      next = next.nextSibling;
    }
    if (old && old === next) next = next.nextSibling;
    else parent.insertBefore(old ?? node, next);
    if (old) morph(old, node);
  }
}

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    fragment.querySelector("[autofocus]")?.removeAttribute("autofocus"); // htmx would go back to it
    morph(target, fragment.firstElementChild);
    return [target];
  },
});
