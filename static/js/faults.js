// A fault in what was typed: named by its label, shown beside its input, and gone once it is mended.

const ROWS = "li, .fields, .inline:not(form), fieldset, label";

const inputsFor = (source, name) => [...(source?.closest("form")?.elements ?? [])].filter((each) => each.name === name);

function labelOf(input) {
  const isOneOfSeveral = input.closest("fieldset:not(:has(.field))");
  const words = isOneOfSeveral?.querySelector("legend") ?? input.labels?.[0]?.querySelector("span, b");
  return (words?.firstChild.textContent ?? input.ariaLabel ?? "").split(". ")[0].trim();
}

function inputOf(source, fault) {
  return inputsFor(source, fault.dataset.field).findLast((each) => each.type !== "hidden");
}

export function labelFaults(source, refusal) {
  for (const fault of refusal.querySelectorAll("[data-field]")) {
    const input = inputOf(source, fault);
    const label = input && labelOf(input);
    if (label) fault.prepend(Object.assign(document.createElement("b"), { textContent: `${label}: ` }));
  }
}

// Takes out of the refusal each fault that has an input, and returns the notes that now show them.
export function placeFaults(source, refusal) {
  return [...refusal.querySelectorAll("[data-field]")].flatMap((fault) => {
    const input = inputOf(source, fault);
    if (!input) return [];
    const note = refusal.cloneNode();
    note.append(fault);
    const row = input.closest("li") ?? input.parentElement.parentElement.closest(ROWS) ?? input.closest(ROWS) ?? input;
    if (row.matches("li")) row.append(note);
    else (row.parentElement.matches("form.inline") ? row.parentElement : row).after(note);
    for (let fold = input; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    input.ariaInvalid = "true";
    return [{ note, inputs: inputsFor(source, input.name) }];
  });
}
