// This member's taps on this device, in storage, where every tab and the next page can find them.
//
// A tap is { key, order, made, path, values, trigger, label, whose, writing } and its state:
//   delayed    it could not go at once, so what comes of it is told with the waiting taps
//   tried      it has been sent, and may have arrived
//   claimed    until this time, some tab is sending it
//   cancelled  it is only to be asked after
//   trouble    why the server could not take it, when last it was sent
//   pad        it needs a real die, and this is the pad
//   refusal    it was refused, and this has not been read yet

import { table } from "./net.js";

const PREFIX = `tap ${table.user} ${table.campaign} `;

// One entry a tap, so that two tabs never write over each other's.
export function taps() {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  const all = names.map((name) => JSON.parse(localStorage.getItem(name))).filter(Boolean);
  return all.sort((one, other) => one.order - other.order || one.key.localeCompare(other.key));
}

export const find = (key) => JSON.parse(localStorage.getItem(PREFIX + key));
export const isOutstanding = (tap) => !tap.refusal && !tap.cancelled;

export function add(tap) {
  const ahead = taps();
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-"); // plain HTTP has no randomUUID
  const delayed = ahead.some((each) => each.delayed && !each.refusal);
  store({ ...tap, key, order: (ahead.at(-1)?.order ?? 0) + 1, made: Date.now(), delayed });
  return key;
}

export function update(key, changes) {
  const tap = find(key);
  if (tap) store({ ...tap, ...changes });
}

export function remove(key) {
  localStorage.removeItem(PREFIX + key);
  changed();
}

export function cancel(key) {
  if (find(key)?.tried) update(key, { cancelled: true });
  else remove(key);
}

// A refused tap steps aside, and one that waits for a die holds up only its own character's.
export function next() {
  const waiting = taps().filter((tap) => !tap.refusal);
  if (waiting.some((tap) => tap.claimed > Date.now())) return undefined;
  const heldUp = new Set();
  for (const tap of waiting) {
    if (tap.pad) heldUp.add(tap.whose);
    if (!heldUp.has(tap.whose)) return tap;
  }
}

function store(tap) {
  localStorage.setItem(PREFIX + tap.key, JSON.stringify(tap));
  changed();
}

let isDue = false;

function changed() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    document.dispatchEvent(new Event("queued"));
  });
}

addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && changed());
