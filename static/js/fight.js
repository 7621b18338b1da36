// The DM's fight: the rows that are selected, and the key for Next turn.

const part = document.getElementById("party");
const selected = () => [...part.querySelectorAll("#order :checked")];
const turnNow = () => document.getElementById("next-turn")?.dataset.turn;
let turn = turnNow();
let hasBeenUsed = false;

function tell() {
  const names = selected().map((each) => each.ariaLabel);
  const words = document.getElementById("selected");
  if (!words || (!names.length && !words.dataset.prompt)) return;
  words.dataset.prompt ??= words.textContent;
  words.textContent = names.length > 2 ? `${names.length} selected` : names.join(", ") || words.dataset.prompt;
}

// A selection stays for a second attack, and gives way to the next row that is tapped.
part.addEventListener("change", ({ target }) => {
  if (!target.matches("#order input")) return;
  if (hasBeenUsed) for (const each of selected()) each.checked = each === target;
  hasBeenUsed = false;
  tell();
});

document.addEventListener("htmx:configRequest", ({ detail: { verb, elt, formData } }) => {
  if (hasBeenUsed && elt.id === "ask") formData.delete("targets");
  if (verb === "post" && formData.has("targets")) hasBeenUsed = true;
});

function showPresent() {
  const [order, row] = [document.getElementById("order"), part.querySelector("#order [aria-current]")];
  if (!row) return;
  const [list, box] = [order.getBoundingClientRect(), row.getBoundingClientRect()];
  if (box.top < list.top || box.bottom > list.bottom) order.scrollTop += box.top - list.top - box.height;
}

part.addEventListener("refreshed", () => {
  if (turn !== turnNow()) {
    turn = turnNow();
    for (const each of part.querySelectorAll("#order :checked, .edge :checked")) each.checked = false;
    showPresent();
  }
  tell();
});
showPresent();

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.closest("dialog, select, textarea, input:not([type=checkbox])");
  if (event.key?.toLowerCase() !== "n" || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  document.getElementById("next-turn")?.click();
});
