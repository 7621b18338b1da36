// Nothing moves under a finger. A change is tried, and if it shifts the list or the control that a
// finger is on, it is taken back before it is drawn, and made once the finger has gone.

const CONTROLS = "button, a, summary, .chips label, .tick";
const ROWS = ".rows > li, tbody > tr";
const STAYS_MS = { pressing: 10000, aiming: 3000, tapped: 1000 };
const UNNOTICED_PX = 4;
const EVERY_CHANGE = { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true };

const witness = new MutationObserver(() => {});
let finger = null;
let pointedAt;
let putOff = [];
let timer;

export const isPuttingOff = () => putOff.length > 0;

// A change to a `part` of the page replaces any that was put off for that part.
export function steadily(change, part) {
  putOff = putOff.filter((earlier) => !(earlier.part && part?.contains(earlier.part)));
  if (!madeUnnoticed(change)) putOff.push({ change, part });
}

function madeUnnoticed(change) {
  const held = heldElements();
  if (!held.length) {
    change();
    return true;
  }
  if (finger.state === "pressing") return false;
  const scrolls = [document.scrollingElement, ...document.querySelectorAll("dialog[open]")].map((each) => [each, each.scrollTop]);
  const before = held.map((element) => ({ element, words: element.textContent, box: element.getBoundingClientRect() }));
  witness.observe(document.body, EVERY_CHANGE);
  change();
  const records = witness.takeRecords();
  witness.disconnect();
  if (!before.some(hasMoved)) return true;
  records.reverse().forEach(takeBack);
  scrolls.forEach(([each, top]) => (each.scrollTop = top));
  return false;
}

function heldElements() {
  const all = finger?.row?.isConnected ? [...finger.row.parentElement.children] : [finger?.control];
  return all.filter((each) => each?.getClientRects().length);
}

// A row must stay. A lone control may give way to another, as Start fight does to End fight.
function hasMoved({ element, words, box }) {
  const isThere = element.isConnected;
  if (!finger.row && !(isThere && element.textContent === words)) return false;
  const now = element.getBoundingClientRect();
  return !isThere || Math.hypot(now.x - box.x, now.y - box.y) > UNNOTICED_PX;
}

function takeBack({ type, target, attributeName, oldValue, addedNodes, removedNodes, nextSibling }) {
  if (type === "characterData") target.data = oldValue;
  else if (type === "attributes" && oldValue === null) target.removeAttribute(attributeName);
  else if (type === "attributes") target.setAttribute(attributeName, oldValue);
  addedNodes.forEach((node) => node.remove());
  removedNodes.forEach((node) => target.insertBefore(node, nextSibling));
}

function place({ target }, state) {
  pointedAt = target.closest(CONTROLS);
  finger = { state, control: pointedAt, row: target.closest(ROWS) };
  clearTimeout(timer);
  timer = setTimeout(lift, STAYS_MS[state]);
  if (state !== "pressing") setTimeout(catchUp); // once the click has been delivered
}

function lift() {
  finger = null;
  catchUp();
}

function catchUp() {
  putOff.splice(0).forEach(({ change, part }) => steadily(change, part));
}

addEventListener("pointerdown", (event) => event.target.closest("select") || place(event, "pressing"), true);
addEventListener("pointerup", (event) => place(event, "tapped"), true);
addEventListener("pointercancel", lift, true); // it was a scroll
addEventListener("pointermove", (event) => {
  const control = event.target.closest(CONTROLS);
  if (event.buttons || (control === pointedAt && finger?.state !== "pressing")) return;
  pointedAt = control;
  // A mouse on its way from one row's button to the next is still on the list.
  if (control) place(event, "aiming");
  else if (!event.target.closest(ROWS)) lift();
});
