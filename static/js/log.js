// The log on a page: a run of small taps reads as one line, and the latest line stands in the dock.

const latest = document.getElementById("latest");
const unfolded = new Set();
let lastSeen;

export function showAsLatest(sentence) {
  if (sentence) latest.replaceChildren(...sentence.cloneNode(true).childNodes);
}

export function tidyLogs() {
  for (const log of document.querySelectorAll(".log")) runsIn(log).forEach(fold);
  const line = document.querySelector("#recent li[id]");
  if (line?.id !== lastSeen) showAsLatest(line?.querySelector("p"));
  lastSeen = line?.id;
}

function runsIn(log) {
  const runs = [];
  for (const line of log.children) {
    const { run } = line.dataset;
    if (run && run === line.previousElementSibling?.dataset.run) runs.at(-1).push(line);
    else runs.push([line]);
  }
  return runs;
}

function fold([first, ...others]) {
  const isFolded = ![first, ...others].some((line) => unfolded.has(line.id));
  for (const line of [first, ...others]) {
    line.hidden = isFolded && line !== first;
    const button = line.querySelector(".run");
    if (!button) continue;
    button.hidden = !(isFolded && line === first && others.length);
    button.dataset.more = others.length;
  }
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches(".log .run")) return;
  const line = target.closest("li");
  unfolded.add(line.id);
  tidyLogs();
  line.focus();
});

tidyLogs();
