// What every other file uses. A user's text is only ever set as text, never as markup.

const FRAMES_PER_SECOND = 60;
const FULL_TURN = 2 * Math.PI;

const byId = (id) => document.getElementById(id);
const percent = d3.format(".1%");
const axisPercent = d3.format(".2~%");
const brief = (value) => d3.format(Math.abs(value) < 1 ? ".2~r" : ".1~f")(value);
const inUnits = (value) => `${brief(value)} u`;
const seconds = (frame) => (frame / FRAMES_PER_SECOND).toFixed(1);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const interval = (estimate, format) => `${format(estimate.value)} (${format(estimate.low)} to ${format(estimate.high)})`;

/** The data that an element carries: JSON, compressed, in Base64. */
function unpack(element) {
  const bytes = Uint8Array.from(atob(element.dataset.embedded), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
