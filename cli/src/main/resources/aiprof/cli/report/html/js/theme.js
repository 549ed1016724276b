// Light or dark: the system's choice, until the reader makes one.

/** The theme's colours by name, for drawing on a canvas. */
const palette = {};

function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  byId("theme").setAttribute("aria-pressed", dark);
  const style = getComputedStyle(document.documentElement);
  for (const name of "a b third ink faint ghost card on-colour outside floor grid wall cover drop".split(" ")) {
    palette[name] = style.getPropertyValue(`--${name}`).trim();
  }
  palette.font = getComputedStyle(document.body).fontFamily;
  document.dispatchEvent(new Event("themed"));
}

function startTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.addEventListener("change", () => setTheme(system.matches));
  byId("theme").addEventListener("click", () => setTheme(document.documentElement.dataset.theme !== "dark"));
  setTheme(system.matches);
}
