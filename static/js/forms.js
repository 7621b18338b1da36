// Dialogs, and the small behaviours of forms.

const firstValues = new WeakMap();
let dialogAddress;

function remember(form) {
  firstValues.set(form, new FormData(form));
}

// Send only what was edited, so that two people never overwrite each other.
function dropUnchanged(form, formData) {
  if (!form) return;
  const first = firstValues.get(form);
  const untouched = form.cloneNode(true);
  untouched.reset(); // to what the server last sent, which a refresh may have changed
  const stored = new FormData(untouched);
  const groupOf = (name) => name.split(/\.\d+\./)[0]; // a list of objects goes whole
  const differs = (name) => String(stored.getAll(name)) !== String(formData.getAll(name));
  const names = [...new Set(formData.keys())];
  const edited = new Set(names.filter(differs).map(groupOf));
  for (const name of names) {
    const always = form.dataset.changes.split(" ").includes(name);
    if (name.endsWith("_was") && first.has(name)) formData.set(name, first.get(name));
    if (!always && !edited.has(groupOf(name).replace(/_was$/, ""))) formData.delete(name);
  }
}

function usingRealDice() {
  return document.getElementById("dice")?.value === "real";
}

function refreshDialog() {
  const source = document.getElementById("dialog-content");
  htmx.ajax("GET", dialogAddress, { source, target: "#dialog-body", swap: "morph" }).catch(() => {});
}

function closeDialog() {
  document.getElementById("dialog").close();
}

htmx.onLoad((root) => {
  for (const form of root.querySelectorAll("form[data-changes]")) {
    if (!firstValues.has(form)) remember(form);
  }
  for (const card of document.querySelectorAll("[data-dismissible]")) {
    card.hidden = localStorage.getItem(`dismissed ${card.id}`) === card.dataset.dismissible;
  }
  const dice = document.getElementById("dice");
  if (dice) dice.value = localStorage.getItem("dice") ?? "app";
});

document.addEventListener("htmx:afterSwap", ({ detail: { target, xhr } }) => {
  const dialog = target.matches("#dialog-content, #pad") && target.closest("dialog");
  if (!dialog) return;
  if (dialog.id === "dialog") {
    dialogAddress = xhr.responseURL;
    const result = document.getElementById("result");
    result.classList.remove("shown");
    dialog.append(result); // everything outside a modal dialog is inert
  }
  if (!dialog.open) dialog.showModal();
  (dialog.querySelector("[autofocus]") ?? dialog.querySelector("h2")).focus();
});

document.addEventListener(
  "close",
  ({ target }) => {
    if (target.id === "dialog" && !target.open) document.body.append(document.getElementById("result"));
  },
  true,
);

// Such a form only lends its inputs to its buttons, so Enter has no one thing to do.
document.addEventListener("submit", (event) => {
  if (event.target.matches("[data-buttons-only]")) event.preventDefault();
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "dice") localStorage.setItem("dice", target.value);
});

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.filters) return;
  const words = target.value.trim().toLowerCase().replaceAll("’", "'");
  for (const row of document.querySelectorAll(target.dataset.filters)) {
    row.hidden = !row.textContent.toLowerCase().includes(words);
  }
});

const clicks = {
  "data-step"(button) {
    const input = button.parentElement.querySelector("input");
    input.stepUp(Number(button.dataset.step));
    input.dispatchEvent(new Event("change", { bubbles: true }));
  },
  // Plain HTTP on a house wifi has no clipboard API.
  "data-copies"(button) {
    document.getElementById(button.dataset.copies).select();
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected: now copy it";
  },
  "data-dismisses"(button) {
    const card = button.closest("[data-dismissible]");
    localStorage.setItem(`dismissed ${card.id}`, card.dataset.dismissible);
    card.hidden = true;
  },
  "data-prints": () => window.print(),
};

document.addEventListener("click", ({ target }) => {
  for (const [attribute, handle] of Object.entries(clicks)) {
    const button = target.closest(`[${attribute}]`);
    if (button) handle(button);
  }
});
