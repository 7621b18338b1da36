// A sheet in a fight: whose turn it is, and the target that its attacks go to.

const part = document.getElementById("turn");
const ownTurnNow = () => part?.querySelector("[data-own-turn]")?.dataset.ownTurn;
let ownTurn = ownTurnNow();

// Another's turn only moves a mark, so the ping is enough. Returns whether it did.
export function followTurn({ changed }) {
  const id = changed.find((each) => each.startsWith("fight:turn:to:"))?.split(":")[3];
  if (!id || !part) return false;
  for (const each of part.querySelectorAll("[data-combatant]")) each.ariaCurrent = each.dataset.combatant === id || null;
  return true;
}

// The page keeps the choice, so that no refresh turns a shot on someone else.
function aim() {
  const first = part?.querySelector("#targets:not(:has(:checked)) input");
  if (first) first.checked = true;
}

part?.addEventListener("refreshed", () => {
  aim();
  if (ownTurn === ownTurnNow()) return;
  if (ownTurn) for (const edge of document.querySelectorAll("#edge :checked, #close :checked")) edge.checked = false;
  ownTurn = ownTurnNow();
  if (ownTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
});
aim();
