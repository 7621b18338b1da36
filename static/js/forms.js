// The small behaviours of forms.

const PATIENCE_MS = 15000;
const firstValues = new WeakMap();

function remember(form) {
  firstValues.set(form, new FormData(form));
}

// Send only what was edited, so that two people never overwrite each other.
export function dropUnchanged(form, formData) {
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

htmx.onLoad(prepare);

export function prepare(root) {
  if (document.querySelector("time, [type=datetime-local]")) import("./times.js");
  for (const form of root.querySelectorAll("form[data-changes]")) {
    if (!firstValues.has(form)) remember(form);
  }
  for (const ticked of document.querySelectorAll("[data-twinned]:checked")) tickTwins(ticked);
  for (const card of document.querySelectorAll("[data-dismissible]")) {
    card.hidden = localStorage.getItem(`dismissed ${card.id}`) === card.dataset.dismissible;
  }
}

// A choice that is on the page and in its dialog too is one choice.
function tickTwins({ value, checked }) {
  for (const twin of document.querySelectorAll("[data-twinned]")) if (twin.value === value) twin.checked = checked;
}

document.addEventListener("change", ({ target }) => target.matches("[data-twinned]") && tickTwins(target));

// While a plain form's reply is on its way, sending it again would only throw that reply away.
function holdUntilAnswered(event) {
  const form = event.target;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  const free = () => (form.ariaBusy = null);
  setTimeout(free, PATIENCE_MS);
  addEventListener("pagehide", free, { once: true });
}

document.addEventListener("submit", (event) => {
  // Such a form only lends its inputs to its buttons, so Enter has no one thing to do.
  if (event.target.matches("[data-buttons-only]")) event.preventDefault();
  else if (event.target.matches("[method=post]")) holdUntilAnswered(event);
});

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.filters) return;
  const plain = (text) => text.toLowerCase().replace(/['’\u200e]/g, "");
  const words = plain(target.value).match(/\S+/g)?.map((word) => word.replace(/(..)s$/, "$1")) ?? [];
  const rows = [...document.querySelectorAll(target.dataset.filters)];
  for (const row of rows) row.hidden = !words.every((word) => plain(row.textContent).includes(word));
  for (const fold of new Set(rows.map((row) => row.closest("details.shelf")))) if (fold) fold.open = words.length > 0;
  target.nextElementSibling.hidden = rows.some((row) => !row.hidden);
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
  // A row of a list that is left blank is left out.
  "data-clears"(button) {
    for (const input of button.closest("fieldset").querySelectorAll("input, select")) {
      if (input.type === "checkbox") input.checked = false;
      else input.value = "";
    }
  },
  "data-dismisses"(button) {
    const card = button.closest("[data-dismissible]");
    localStorage.setItem(`dismissed ${card.id}`, card.dataset.dismissible);
    card.hidden = true;
  },
  "data-shows-password"(button) {
    const input = button.parentElement.querySelector("input");
    const wasHidden = input.type === "password";
    input.type = wasHidden ? "text" : "password";
    button.textContent = wasHidden ? "Hide" : "Show";
  },
  "data-prints": () => window.print(),
};

document.addEventListener("click", ({ target }) => {
  for (const [attribute, handle] of Object.entries(clicks)) {
    const button = target.closest(`[${attribute}]`);
    if (button) handle(button);
  }
});
