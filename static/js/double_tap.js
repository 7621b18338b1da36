// A double tap is told by time and place: for half a second after a tap, that spot is inert,
// whatever has come to be under it. Only − and + counters count every tap.

(() => {
  const INERT_MS = 500;
  const INERT_PX = 24;
  const CONTROLS = "button, a, summary, dialog, [type=checkbox], [type=radio], .tick, #result";

  // The last tap is kept in storage, since it may have led to this page.
  let last = JSON.parse(sessionStorage.getItem("last tap"));
  let lastButton;
  let isSecond = false;

  const timeOf = (event) => Date.now() - performance.now() + event.timeStamp;
  const isSoon = (event) => last && Math.abs(timeOf(event) - last.at) < INERT_MS;
  const counts = (event) => Boolean(event.target.closest("[data-counts]"));
  const follows = (event) => isSoon(event) && !(last.counts && counts(event));

  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onPress(event) {
    isSecond = follows(event) && Math.hypot(event.clientX - last.x, event.clientY - last.y) < INERT_PX;
  }

  function onClick(event) {
    const control = event.target.closest(CONTROLS);
    const byKey = event.detail === 0; // which has no place but its button
    if (byKey ? control === lastButton && follows(event) : isSecond) return swallow(event);
    if (!control || (control.matches("dialog") && control !== event.target)) return;
    if (byKey && !control.matches("button")) return;
    lastButton = control.closest("button") ?? undefined;
    last = { at: timeOf(event), x: event.clientX, y: event.clientY, counts: counts(event) };
    sessionStorage.setItem("last tap", JSON.stringify(last));
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", (event) => isSecond && swallow(event), true); // or it would move the focus
  addEventListener("click", onClick, true);
})();
