// Following the table: a ping names whom an event changed, and the parts concerned are refetched.

(() => {
  const POLL_MS = 4000;
  const WAIT_FOR_A_LINE_MS = 500;
  const pill = document.getElementById("live");
  if (!pill) return;

  const seen = new Set();
  const stale = new Set();
  let stream;
  let fetching = false;
  let leaving = false;

  function follows(part, ping) {
    const subject = part.dataset.live;
    if (!ping || ping.wide || subject === "log") return true;
    return subject === "anything" ? ping.changed.length > 0 : ping.changed.includes(subject);
  }

  // With no ping, everything may have changed.
  function noteChange(ping) {
    if (ping && seen.has(ping.id)) return;
    if (ping) seen.add(ping.id);
    for (const part of document.querySelectorAll("[data-live]")) {
      if (follows(part, ping) && !tookLine(part, ping)) stale.add(part.id);
    }
    refresh();
  }

  // A ping may bring its own line for the latest lines of the log. If a refresh may have got there
  // first, or may land on top of it, then a refetch settles the order.
  function tookLine(part, ping) {
    if (!ping?.line || !part.dataset.lines || fetching || document.getElementById(`event-${ping.id}`)) return false;
    const log = part.querySelector("ol");
    log.insertAdjacentHTML("afterbegin", ping.line);
    htmx.process(log.firstElementChild);
    [...log.children].forEach((line, at) => (line.id && at < part.dataset.lines) || line.remove());
    return true;
  }

  // One request at a time, so that an old reply never lands on a new one.
  async function refresh() {
    if (fetching || !stale.size) return;
    const parts = [...stale];
    stale.clear();
    fetching = true;
    const address = new URL(location.href);
    address.searchParams.set("parts", parts.join());
    await htmx.ajax("GET", address.pathname + address.search, { source: pill }).catch(() => {});
    fetching = false;
    refresh();
  }

  pill.addEventListener("htmx:afterRequest", ({ detail: { xhr, successful } }) => {
    // Removed from the table, signed out, or the page's subject is gone: let the server say so.
    const gone = [401, 403, 404].includes(xhr.status);
    if (gone && !leaving && !document.querySelector("dialog[open]")) location.reload();
    else if (!successful) show("offline");
  });

  // Whoever deleted the subject is being sent elsewhere, and a reload would cut that short.
  document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
    leaving ||= Boolean(xhr.getResponseHeader("HX-Redirect"));
  });
  window.addEventListener("pageshow", () => (leaving = false));

  function show(state) {
    pill.textContent = pill.dataset.state = state;
  }

  function connect() {
    stream?.close();
    stream = new EventSource(pill.dataset.stream);
    stream.onmessage = ({ data }) => noteChange(JSON.parse(data));
    stream.onerror = () => show("offline");
    stream.onopen = () => {
      show("live");
      noteChange();
    };
  }

  // A browser allows six connections to a host, so a hidden tab gives its own up.
  document.addEventListener("visibilitychange", () => (document.hidden ? stream.close() : connect()));
  window.addEventListener("offline", () => show("offline"));
  // When wifi fades, the browser and the stream can both be slow to notice.
  document.addEventListener("htmx:sendError", () => show("offline"));
  document.addEventListener("htmx:timeout", () => show("offline"));
  window.addEventListener("online", connect);
  // Where only the log has changed, the stream is given a moment to bring the line.
  document.addEventListener("played", ({ detail: ping }) => {
    if (ping.wide || ping.changed.length) noteChange(ping);
    else setTimeout(() => noteChange(ping), WAIT_FOR_A_LINE_MS);
  });
  setInterval(() => {
    if (document.hidden || pill.dataset.state === "live") return;
    if (stream.readyState !== EventSource.CONNECTING) connect(); // one that looks open may be dead
    noteChange();
  }, POLL_MS);
  connect();
})();
