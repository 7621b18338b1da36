// The dialog: opening it, with or without a connection, and keeping it fresh.

import { dropUnchanged } from "./forms.js";
import { activate, parse, patch, spareAt } from "./morph.js";
import { ask } from "./net.js";

const dialog = document.getElementById("dialog");
const content = document.getElementById("dialog-content");
const notices = document.getElementById("notices");
let address;
let refreshes = 0;
let pressed;

// Each opening has a body of its own, by which a late reply knows whether its dialog is still up.
export const openBody = () => (dialog.open ? content.firstElementChild : null);
export const closeDialog = () => dialog.close();

export function hasUnsavedWriting() {
  return dialog.open && [...dialog.querySelectorAll("textarea")].some((each) => each.value !== each.defaultValue);
}

export async function refreshDialog() {
  const [body, turn] = [openBody(), ++refreshes];
  const reply = await ask(body?.querySelector("[data-refreshes-at]")?.dataset.refreshesAt ?? address);
  if (reply?.ok && body === openBody() && turn === refreshes) patch(parse(reply.text));
}

export function bringUp(modal) {
  if (!modal.open) modal.showModal();
  (modal.querySelector("[autofocus]") ?? modal.querySelector("h2")).focus();
}

function opened(from, isRedrawn = false) {
  address = from;
  document.getElementById("result").className = "";
  dialog.append(notices); // everything outside a modal dialog is inert
  if (!isRedrawn) bringUp(dialog); // or a long dialog would jump away from what was just ticked
  document.dispatchEvent(new Event("rearranged"));
}

document.addEventListener("htmx:afterSwap", ({ detail: { target, xhr, requestConfig } }) => {
  if (target === content) opened(xhr.responseURL, requestConfig.triggeringEvent?.type === "change");
});

document.addEventListener("htmx:configRequest", (event) => {
  const { verb, path, target, elt, formData } = event.detail;
  if (verb !== "get") return;
  dropUnchanged(elt.closest("form[data-changes]"), formData);
  const spare = target === content && spareAt(path);
  if (!spare) return;
  event.preventDefault();
  content.replaceChildren(spare.content.cloneNode(true));
  activate(content);
  opened(path);
  refreshDialog();
});

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  document.body.append(notices);
  document.dispatchEvent(new Event("rearranged"));
});

// The browser's own light dismissal would take the second half of a double tap for a tap outside.
document.addEventListener("pointerdown", ({ target }) => (pressed = target));
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog && pressed === dialog && !hasUnsavedWriting()) dialog.close();
});
