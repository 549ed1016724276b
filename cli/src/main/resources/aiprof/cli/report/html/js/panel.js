// The words beside the picture: everyone's state, the weights behind the last pick, and the latest events.

const OPTIONS_SHOWN = 4;
const EVENTS_SHOWN = 16;

function addMeter(rows) {
  return rows.append("span").attr("class", "meter").append("i");
}

function showRoster(figures) {
  const rows = d3.select("#roster").selectAll("li").data(figures).join((entering) => {
    const added = entering.append("li");
    ["badge", "name clip", "number"].forEach((kind) => added.append("span").attr("class", kind));
    addMeter(added);
    added.append("span").attr("class", "doing clip");
    return added;
  });
  const healthOf = (figure) => (figure.waiting ? figure.actor.health : Math.max(figure.health, 0));
  rows.attr("class", ({ actor }) => actor.side).classed("out", (figure) => figure.dead || figure.waiting);
  rows.select(".badge").text(({ actor }) => actor.label);
  rows.select(".name").text(({ actor }) => actor.name);
  rows.select(".number").text((figure) => `${healthOf(figure)} / ${figure.actor.health}`);
  rows.select("i").style("width", (figure) => percent(healthOf(figure) / figure.actor.health));
  rows.select(".doing").text(doing);
}

function doing({ waiting, technique, activity, gun }) {
  if (waiting) {
    return "waits for an alarm";
  }
  const state = activity === "free" ? null : activity.replace("-", " ");
  return [technique, state].filter(Boolean).join(" · ") || (gun ? "armed" : "unarmed");
}

function showPick(recording, frame) {
  const pick = recording.picks[byFrame.right(recording.picks, frame) - 1];
  const waiting = recording.picks.length > 0 ? "No pick yet" : "";
  const actor = recording.fighters[pick?.fighter];
  d3.select("#pick-title").attr("class", "clip").text(pick ? `${actor.label} ${pick.text}` : waiting);
  const likeliest = d3.sort(pick?.options ?? [], (option) => !option.chosen, (option) => -weightOf(option)).slice(0, OPTIONS_SHOWN);
  const options = d3.sort(likeliest, (option) => -weightOf(option));
  const rows = d3.select("#pick").attr("class", actor?.side).text(null).selectAll("li").data(options).join("li")
    .classed("chosen", (option) => option.chosen).classed("ruled-out", (option) => option.ruledOutBy);
  rows.append("span").attr("class", "clip").text((option) => option.name + (option.ruledOutBy ? ` (${option.ruledOutBy})` : ""));
  addMeter(rows).style("width", (option) => percent(weightOf(option) > 0 ? weightOf(option) / weightOf(options[0]) : 0));
  rows.append("span").attr("class", "number").text(({ weight, ruledOutBy }) => (ruledOutBy ? "–" : d3.format(Math.abs(weight) < 1 ? ".2~f" : ".0f")(weight)));
}

/** A sparring partner's action keeps its score while it is ruled out, though it cannot be chosen. */
const weightOf = ({ weight, ruledOutBy }) => (ruledOutBy ? -Infinity : weight);

function showLog(recording, frame) {
  const end = byFrame.right(recording.events, frame);
  const events = recording.events.slice(Math.max(0, end - EVENTS_SHOWN), end).reverse();
  const rows = d3.select("#log").text(null).selectAll("li").data(events).join("li")
    .attr("class", (event) => recording.fighters[event.fighter].side);
  rows.append("span").attr("class", "number").text((event) => `${seconds(event.frame)} s`);
  rows.append("span").attr("class", "badge").text((event) => recording.fighters[event.fighter].label);
  rows.append("span").text((event) => event.text);
}

function showPanel(recording, frame, figures) {
  showRoster(figures);
  showPick(recording, frame);
  showLog(recording, frame);
}
