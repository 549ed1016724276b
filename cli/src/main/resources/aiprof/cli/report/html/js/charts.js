// The charts that a report can ask for by name, and what each one shows.

const CHARTS = { winRates, weights, actions, aim, range, ratings, matrix };

/** A bigger matrix is left to the tables. */
const MOST_IN_MATRIX = 40;

function winRates(host, sides) {
  const frame = host.append("figure");
  const scores = frame.append("div").attr("class", "scores");
  for (const { side, name, text } of sides) {
    const score = scores.append("div").attr("class", side);
    score.append("strong").text(text);
    score.append("span").text(name);
  }
  const rate = sides[0].rate;
  drawToFit(frame.append("div").attr("class", "plot"), `A's win rate is ${interval(rate, percent)}`, (svg, width) => {
    const scale = d3.scaleLinear([0, 1], [1, width - 1]);
    addBox(svg, "mark a", 0, 8, scale(rate.value) - 1, 14);
    addBox(svg, "mark b", scale(rate.value) + 1, 8, width - scale(rate.value) - 1, 14);
    addRule(svg, "reference", [scale(0.5), 0], [scale(0.5), 26]);
    svg.append("path").attr("class", "curve ink").attr("d", `M${scale(rate.low)},26v5H${scale(rate.high)}v-5`);
    addText(svg, "95% interval", clamp(scale((rate.low + rate.high) / 2), 42, width - 42), 43, "middle").attr("class", "quiet");
    return 52;
  });
}

function weights(host, side, techniques) {
  host.classed(side, true);
  const branch = techniques[0].branch;
  const rows = techniques.map(({ name, baseWeight, meanWeight }) =>
    ({ name, value: meanWeight, behind: baseWeight, label: `${brief(meanWeight)} of ${baseWeight}` }));
  figure(host, {
    title: `Base and effective ${branch} weights`,
    note: "The weight in the file, and its mean when a pick was made.",
    legend: [{ name: "Base", colour: "ghost" }, { name: "Effective", colour: side }],
  }, bars(rows, brief));

  const allBands = techniques.flatMap((technique) => technique.weightByDistance);
  const edges = bandEdges(allBands);
  const most = d3.max(allBands, (band) => band.meanWeight) || 1;
  const cellOf = (name, band) => band && {
    text: band.meanWeight > 0 && band.meanWeight < 0.5 ? "<1" : band.meanWeight.toFixed(0),
    strength: band.meanWeight / most,
    hint: `${name} at ${band.from} to ${band.to} u: ${brief(band.meanWeight)}, over ${band.picks} picks`,
  };
  if (allBands.length > 0) {
    figure(host, { title: "Weights by distance", note: "The mean weight at each distance from the target, in units." }, heatMap(
      techniques.map(({ name, weightByDistance }) =>
        ({ name, cells: edges.slice(0, -1).map((from) => cellOf(name, weightByDistance.find((band) => band.from === from))) })),
      (svg, left, step, top) => addBandEdges(svg, edges, left, step, top)));
  }
}

function actions(host, side, list) {
  figure(host.classed(side, true), { title: "Share of decisions", note: "Its actions, in order of priority." },
    bars(list.map(({ name, share }) => ({ name, value: share, label: percent(share) })), axisPercent));
}

function aim(host, side, shooting, enoughShots) {
  const columnsOf = (field) => shooting.byRange.map(({ from, to, shots, [field]: value }) =>
    ({ from, to, value, count: `${shots} ${shots === 1 ? "shot" : "shots"}`, uncertain: shots < enoughShots }));
  const caveat = shooting.byRange.some((band) => band.shots < enoughShots) ? ` A hollow bar rests on fewer than ${enoughShots} shots.` : "";
  figure(host.classed(side, true), { title: "Prediction error by distance", note: `From the predicted point to the target.${caveat}` },
    bandColumns(columnsOf("predictionError"), inUnits));
  figure(host, { title: "Hit rate by distance", note: `Of the shots fired in the fight.${caveat}` },
    bandColumns(columnsOf("hitRate"), axisPercent));
  errorSources(host, shooting);
}

function range(host, stands, shooting) {
  const steps = stands.map((stand) => inUnits(stand.distance));
  const line = (name, colour, valueOf) => ({ name, colour, points: stands.map((stand) => stand.aim && { value: valueOf(stand.aim) }) });
  const errors = [
    line("Mean", "a", (each) => each.predictionError.mean),
    line("Lead, or lag below 0", "b", (each) => each.lead),
    line("95th percentile", "ghost", (each) => each.predictionError.p95),
  ];
  figure(host.classed("a", true), { title: "Prediction error by distance", note: "From the predicted point to the target.", legend: errors },
    lines(steps, errors, inUnits));
  figure(host, { title: "Hit rate by distance", note: "The band is the 95% interval." },
    lines(steps, [{ name: "Hit rate", colour: "a", points: stands.map((stand) => stand.aim && (stand.hitRate ?? { value: stand.aim.hitRate })) }], axisPercent));
  errorSources(host, shooting);
}

function errorSources(host, shooting) {
  figure(host, { title: "Mean miss by source", note: "They point different ways, so they do not add up." },
    bars(Object.entries(shooting.meanError).map(([name, value]) => ({ name, value })), inUnits));
}

function ratings(host, placings) {
  const rated = placings.filter(([, rating]) => rating);
  if (rated.length > 0) {
    figure(host, { title: "Ratings", note: "Each with its 95% interval. The dashed line is the average." },
      intervals(rated, d3.mean(rated, ([, rating]) => rating.value), d3.format(".0f")));
  }
}

function matrix(host, placings) {
  const asInTables = new Intl.NumberFormat("en", { maximumFractionDigits: 0, roundingMode: "halfEven" });
  const cellOf = (name, match) => match && {
    text: asInTables.format(100 * match.winRate.value),
    strength: 2 * Math.abs(match.winRate.value - 0.5),
    colour: match.winRate.value < 0.5 ? "b" : "a",
    hint: `${name} against ${match.opponent}: ${interval(match.winRate, percent)}, over ${match.duels} duels`,
  };
  if (placings.length <= MOST_IN_MATRIX) {
    figure(host, { title: "Who beats whom", legend: [{ name: "The row wins more", colour: "a" }, { name: "The column wins more", colour: "b" }] }, heatMap(
      placings.map(({ name, against }, place) => ({ name: `${place + 1}. ${name}`, cells: against.map((match) => cellOf(name, match)) })),
      (svg, left, step, top) => placings.forEach(({ name }, place) =>
        addText(svg, name.length * CHARACTER_WIDTH < step ? name : place + 1, left + (place + 0.5) * step, top + AXIS_HEIGHT / 2, "middle").attr("class", "quiet"))));
    foldTablesBeside(host.node());
  }
}

/** For a chart that shows every figure of its section's tables. */
function foldTablesBeside(chart) {
  const details = d3.create("details");
  details.append("summary").text("The same as a table");
  details.node().append(...chart.parentNode.querySelectorAll(".table"));
  chart.after(details.node());
}
