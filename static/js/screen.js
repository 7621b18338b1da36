// The table screen. A television's browser may be years old, so this shares nothing with the pages.

(() => {
  const CHECK_MS = 15000;
  const RETRY_MS = 3000;
  const PATIENCE_MS = 10000;

  const lost = document.getElementById("lost");
  let stream;
  let timer;
  let isFetching = false;
  let isStale = false;

  // What is as it was stays put, so that only what is new is seen to land.
  function patch(old, fresh) {
    if (old.isEqualNode(fresh)) return;
    const isAFrame = old.cloneNode().isEqualNode(fresh.cloneNode()) && [...fresh.children].every((each) => each.id);
    if (!isAFrame || !fresh.children.length) return old.replaceWith(marked(fresh));
    const ids = [...fresh.children].map((each) => each.id);
    [...old.children].filter((each) => !ids.includes(each.id)).forEach((each) => each.remove());
    [...fresh.children].forEach((child, at) => {
      const there = old.children[at];
      if (there && there.id === child.id) patch(there, child);
      else old.insertBefore(marked(child), there || null);
    });
    [...old.children].slice(ids.length).forEach((each) => each.remove());
  }

  function marked(element) {
    element.addEventListener("animationend", () => element.removeAttribute("data-new"));
    if (element.matches("#rolls > li, .dice > li") && element.querySelector(".number, .die")) element.setAttribute("data-new", "");
    return element;
  }

  function refresh() {
    isStale = isFetching;
    if (isFetching) return;
    isFetching = true;
    clearTimeout(timer);
    const request = new XMLHttpRequest();
    request.open("GET", location.pathname);
    request.responseType = "document";
    request.timeout = PATIENCE_MS;
    request.onloadend = () => {
      isFetching = false;
      lost.hidden = show(request);
      timer = setTimeout(check, lost.hidden ? CHECK_MS : RETRY_MS);
      if (isStale) refresh();
    };
    request.send();
  }

  // A proxy's error page, or a wifi's own sign-in page, is neither the table nor its end.
  function show({ response: page }) {
    for (const image of [...document.images]) if (image.complete && !image.naturalWidth) image.remove(); // to be tried again
    const fresh = page && page.getElementById("showing");
    const isRevoked = page && page.getElementById("screen-code");
    if (isRevoked || (fresh && page.body.dataset.release !== document.body.dataset.release)) location.reload();
    else if (fresh) patch(document.getElementById("showing"), fresh);
    return Boolean(fresh);
  }

  // A stream can die and still look open, so one that has been quiet is opened anew.
  function check() {
    if (stream) stream.close();
    stream = new EventSource(document.body.dataset.stream);
    stream.onopen = stream.onmessage = stream.onerror = refresh;
    timer = setTimeout(refresh, PATIENCE_MS);
  }

  // Only over https. Otherwise it is for the device's own settings.
  function stayAwake() {
    if (navigator.wakeLock) navigator.wakeLock.request().catch(() => {});
  }

  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
  check();
})();
