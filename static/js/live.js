// Following the table: a ping names whom an event changed, and the parts concerned are refetched.

import { hasUnsavedWriting } from "./dialogs.js";
import { activate, parse, patch } from "./morph.js";
import { ask, isReachable, table } from "./net.js";
import { NO_CONNECTION, note, showRefusal } from "./notices.js";
import { isSending } from "./play.js";
import { isPuttingOff, steadily } from "./steady.js";
import { followTurn } from "./turn.js";

const POLL_MS = 4000;
const POLLED_MS = 2000;
const UNHURRIED_MS = 30000;
const WAIT_FOR_A_LINE_MS = 500;
const WAIT_FOR_A_COOKIE_MS = 1500;

const pill = document.getElementById("live");
const seen = new Set();
const stale = new Set();
const staleButUnhurried = new Set();
let stream;
let lastEvent = table.lastEvent;
let fetching = false;
let leaving = false;
let isSignedOut = false;
let doubt;

// At an open table, a page may be one party's. A narrow event of another's is nothing to it.
function isAnothers(ping) {
  const { job, away } = document.querySelector("[data-away]")?.dataset ?? {};
  return !ping.wide && (job ? ping.job !== job : Boolean(ping.job && away?.includes(ping.job)));
}

function follows(part, ping) {
  const subject = part.dataset.live;
  if (!ping || ping.wide || subject === "log") return true;
  return subject === "anything" ? ping.changed.length > 0 : subject.split(" ").some((each) => ping.changed.includes(each));
}

// With no ping, everything may have changed.
function noteChange(ping) {
  if (ping && (seen.has(ping.id) || isAnothers(ping))) return;
  if (ping) seen.add(ping.id);
  // A reply that is on its way, or put off, would move the turn's mark back.
  if (ping && followTurn(ping) && (fetching || isPuttingOff())) stale.add("turn");
  for (const part of document.querySelectorAll("[data-live]")) {
    if (!follows(part, ping) || tookLine(part, ping)) continue;
    const canWait = part.matches("[data-unhurried]:has(*)");
    (canWait ? staleButUnhurried : stale).add(part.id);
  }
  refresh();
}

// A ping may bring its own line for the latest lines of the log. If a refresh may have got there
// first, or may land on top of it, then a refetch settles the order.
function tookLine(part, ping) {
  if (!ping?.line || !part.dataset.lines || fetching || isPuttingOff()) return false;
  if (document.getElementById(`event-${ping.id}`)) return false;
  steadily(() => {
    const log = part.querySelector("ol");
    log.prepend(parse(ping.line.trim()));
    [...log.children].forEach((line, at) => (line.id && at < part.dataset.lines) || line.remove());
    queueMicrotask(() => activate(log));
  }, part);
  return true;
}

// One request at a time, so that an old reply never lands on a new one.
export async function refresh(...more) {
  more.forEach((part) => stale.add(part));
  if (fetching || !stale.size) return;
  const [parts, page] = [[...stale], location.href];
  stale.clear();
  const address = new URL(page);
  address.searchParams.set("parts", parts.join());
  fetching = true;
  pill.ariaBusy = "true";
  const canWait = parts.every((part) => document.getElementById(part)?.matches("[data-unhurried]"));
  const reply = await ask(address, { headers: canWait ? { Priority: "u=7" } : {} });
  fetching = false;
  pill.ariaBusy = null;
  if (!reply?.ok || reply.redirected || reply.seat !== table.seat) {
    show("offline"); // which has the whole page tried again
    return reply && reply.status < 500 && startAgain(reply);
  }
  clearTimeout(doubt);
  [doubt, isSignedOut] = [undefined, false];
  show(stream?.readyState === EventSource.OPEN ? "live" : "offline");
  if (page === location.href) patch(parse(reply.text));
  refresh(...(page === location.href ? [] : parts));
}

// Signed out, removed, given another role, or the page's subject is gone: let the server say so.
function startAgain({ status }) {
  // Whoever deleted the subject is about to be sent elsewhere, and a reload would cut that short.
  if (leaving || isSending() || hasUnsavedWriting()) return;
  if (status === 401 && !isSignedOut) doubt ??= setTimeout(askAgain, WAIT_FOR_A_COOKIE_MS);
  else if (status === 403) location.assign(table.campaign);
  else location.reload();
}

// A password set in another tab ends this sign-in a moment before its new cookie arrives.
function askAgain() {
  isSignedOut = true;
  noteChange();
}

function show(state) {
  pill.textContent = pill.dataset.state = state;
}

// A browser allows six connections to a host, so a hidden tab holds none.
function connect() {
  stream?.close();
  if (document.hidden) return;
  // After a loss, the page cannot tell what it missed.
  if (pill.dataset.state === "offline") lastEvent = "";
  const isComingBack = Boolean(stream);
  stream = new EventSource(`${table.campaign}events/stream?after=${lastEvent}`);
  stream.onmessage = ({ data, lastEventId }) => {
    lastEvent = lastEventId;
    noteChange(JSON.parse(data));
  };
  stream.onopen = () => {
    if (!lastEvent || pill.dataset.state === "offline") return noteChange();
    show("live");
    const unfetched = [...document.querySelectorAll("[data-unhurried]:empty")].map(({ id }) => id);
    // Another tab may have changed the dice or the sign-in, and neither is an event.
    refresh(...unfetched, ...(isComingBack ? ["dice_choice"] : []));
  };
  stream.onerror = () => {
    show("offline");
    refresh("places"); // to learn at once whether the server ended it
  };
}

document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("offline", () => refresh("places")); // a server on this very machine still answers
// When wifi fades, the browser and the stream can both be slow to notice.
document.addEventListener("lost", () => show("offline"));

document.addEventListener("leaving", ({ detail: destination }) => {
  leaving = true;
  location.assign(destination);
});
addEventListener("pageshow", () => (leaving = false));

// With no connection, a link would trade a page that works for the browser's error page.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'])");
  if (!link || isReachable || event.defaultPrevented) return;
  event.preventDefault();
  ask(`${location.pathname}?parts=places`).then((reply) => (reply ? link.click() : showRefusal(link, note(NO_CONNECTION))));
});

// Where only the log has changed, the stream is given a moment to bring the line.
document.addEventListener("played", ({ detail: ping }) => {
  if (ping.wide || ping.changed.length) noteChange(ping);
  else setTimeout(() => noteChange(ping), WAIT_FOR_A_LINE_MS);
});

setInterval(() => {
  if (document.hidden || pill.dataset.state === "live") return;
  if (stream?.readyState !== EventSource.CONNECTING) connect(); // one that looks open may be dead
  noteChange();
}, POLL_MS);

setInterval(() => {
  if (document.hidden || pill.dataset.state !== "live") return;
  refresh(...staleButUnhurried);
  staleButUnhurried.clear();
}, UNHURRIED_MS);

// For a part that changes with no event.
const polled = document.querySelector("[data-polled]");
if (polled) setInterval(() => document.hidden || refresh(polled.id), POLLED_MS);

connect();
