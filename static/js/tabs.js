// A sheet's tabs switch without leaving the page: its spare copy shows at once, and is then refreshed.

import { refresh } from "./live.js";
import { activate, spareAt } from "./morph.js";

let showing = location.pathname;

function showTab() {
  const [old, spare] = [document.getElementById("tab"), spareAt(location.pathname)];
  if (!spare) return location.reload();
  const fresh = spare.content.firstElementChild.cloneNode(true);
  old.querySelectorAll(".in-place").forEach((refusal) => refusal.remove());
  old.replaceWith(fresh);
  spareAt(showing)?.content.replaceChildren(old);
  showing = location.pathname;
  for (const link of document.querySelectorAll("#tabs a")) link.ariaCurrent = link.pathname === showing ? "page" : null;
  activate(fresh);
  document.dispatchEvent(new Event("rearranged"));
  refresh("tab");
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("#tabs a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || !spareAt(link.pathname)) return;
  event.preventDefault();
  if (link.href !== location.href) history.pushState(null, "", link.href);
  showTab();
  scrollTo(0, 0);
});

addEventListener("popstate", () => location.pathname !== showing && showTab());
