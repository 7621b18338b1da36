// A die spins as it is rolled, and one that has changed drops into its place.

const SPIN = [{ transform: "rotate(-360deg)" }, { transform: "none" }];
const DROP = [{ transform: "translateY(-30%) scale(1.5)", opacity: 0.2 }, { transform: "translateY(6%) scale(0.88)", offset: 0.65 }, { transform: "none" }];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function move(die, frames) {
  if (!stillness.matches) die?.animate(frames, { duration: 380, easing: "ease-out" });
}

export const drop = (die) => move(die, DROP);

document.addEventListener("click", ({ target }) => {
  if (target.matches(".item > .go")) move(target.parentElement.querySelector(".die"), SPIN);
});
