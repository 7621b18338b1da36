// A swap that edits the page in place, so that a refresh keeps focus, typed text and scroll
// position, and never pulls a button from under a finger.

const KEPT_BY_THE_USER = new Set(["open", "hidden"]);

function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.isEqualNode(fresh)) return;
  if (old.matches("input") && old.defaultChecked !== fresh.defaultChecked) {
    old.checked = fresh.defaultChecked;
  }
  if (old.matches("option") && old.defaultSelected !== fresh.defaultSelected) {
    old.selected = fresh.defaultSelected;
  }
  if (old.matches("input:not(:focus)") && old.defaultValue !== fresh.defaultValue) {
    old.value = fresh.defaultValue;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (KEPT_BY_THE_USER.has(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}

function morphChildren(parent, fresh) {
  const spare = [...parent.childNodes].filter((node) => !node.classList?.contains("refusal"));
  const pairs = [...fresh.childNodes].map((node) => {
    const at = spare.findIndex((old) => old.nodeName === node.nodeName && old.id === node.id);
    return [at < 0 ? null : spare.splice(at, 1)[0], node];
  });
  spare.forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const [old, node] of pairs) {
    // Moving an element would blur it, so text and refusals give way instead.
    while (next && next !== old && (next.classList?.contains("refusal") || (old?.tagName && !next.tagName))) {
      next = next.nextSibling;
    }
    if (old && old === next) next = next.nextSibling;
    else parent.insertBefore(old ?? node, next);
    if (old) morph(old, node);
  }
}

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    morph(target, fragment.firstElementChild);
    return [target];
  },
});
