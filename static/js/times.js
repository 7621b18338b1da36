// Dates are kept in UTC, and each reader sees and types them in their own time zone.

const AS_READ = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
const MS_A_MINUTE = 60000;

// The input that is seen has no name. The one that is sent comes after it, and is hidden.
const sentFor = (input) => input.nextElementSibling;

function localise() {
  for (const time of document.querySelectorAll("time[datetime]")) {
    const moment = new Date(time.dateTime);
    const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const words = moment.toLocaleString(undefined, { ...AS_READ, year });
    if (time.textContent !== words) time.textContent = words;
  }
  for (const input of document.querySelectorAll("[type=datetime-local]:not(:focus)")) {
    const moment = new Date(sentFor(input).value);
    if (isNaN(moment)) continue;
    input.value = new Date(moment - moment.getTimezoneOffset() * MS_A_MINUTE).toISOString().slice(0, 16);
  }
}

document.addEventListener("input", ({ target }) => {
  if (target.type === "datetime-local") sentFor(target).value = target.value && new Date(target.value).toISOString();
});

new MutationObserver(localise).observe(document.body, { childList: true, characterData: true, subtree: true });
localise();
