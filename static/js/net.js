// Asking the server, on a connection that may fail or hang.

const PATIENCE_MS = 10000;
const FROM_A_PROXY = [502, 503, 504];

export const table = document.body.dataset;
export let isReachable = true;

// Returns the reply with its text, or null if it was lost. A lost request may still have arrived.
export async function ask(address, { headers, patience = PATIENCE_MS, ...options } = {}) {
  let reply = null;
  try {
    const response = await fetch(address, {
      headers: { "HX-Request": "true", ...headers },
      signal: AbortSignal.timeout(patience),
      ...options,
    });
    const { ok, status, redirected } = response;
    const seat = response.headers.get("Legwork-Seat");
    // A wifi's own sign-in page answers 200 to anything, but names no seat.
    if (!FROM_A_PROXY.includes(status) && (seat || !ok)) {
      reply = { ok, status, redirected, seat, headers: response.headers, text: await response.text() };
    }
  } catch {
    // lost
  }
  isReachable = Boolean(reply);
  if (!reply) document.dispatchEvent(new Event("lost"));
  return reply;
}
