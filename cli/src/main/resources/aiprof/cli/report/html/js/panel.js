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

function showPick(film, frame) {
  const pick = film.picks[byFrame.right(film.picks, frame) - 1];
  const waiting = film.picks.length > 0 ? "No pick yet" : "";
  const actor = film.fighters[pick?.fighter];
  d3.select("#pick-title").attr("class", "clip").text(pick ? `${actor.label} ${pick.text}` : waiting);
  const options = d3.sort(pick?.options ?? [], (option) => -option.weight).slice(0, OPTIONS_SHOWN);
  const rows = d3.select("#pick").attr("class", actor?.side).text(null).selectAll("li").data(options).join("li");
  rows.append("span").attr("class", "clip").text((option) => option.name + (option.ruledOutBy ? ` (${option.ruledOutBy})` : ""));
  addMeter(rows).style("width", ({ weight }) => percent(weight > 0 ? weight / options[0].weight : 0));
  rows.append("span").attr("class", "number").text(({ weight }) => d3.format(Math.abs(weight) < 1 ? ".2~f" : ".0f")(weight));
}

function showLog(film, frame) {
  const end = byFrame.right(film.events, frame);
  const events = film.events.slice(Math.max(0, end - EVENTS_SHOWN), end).reverse();
  const rows = d3.select("#log").text(null).selectAll("li").data(events).join("li")
    .attr("class", (event) => film.fighters[event.fighter].side);
  rows.append("span").attr("class", "number").text((event) => `${seconds(event.frame)} s`);
  rows.append("span").attr("class", "badge").text((event) => film.fighters[event.fighter].label);
  rows.append("span").text((event) => event.text);
}

function showPanel(film, frame, figures) {
  showRoster(figures);
  showPick(film, frame);
  showLog(film, frame);
}
