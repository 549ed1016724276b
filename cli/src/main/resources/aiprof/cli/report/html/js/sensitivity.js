// The charts of duel --sensitivity and duel --sweep.

Object.assign(CHARTS, { tornado, sweep });

const MEASURE_FORMATS = {
  "win-rate": axisPercent,
  "health-lead": d3.format("+.0%"),
  seconds: (value) => `${brief(value)} s`,
};

/** Each row has a bar from the unchanged result to that at either end of a value. */
function tornado(host, { measure, centre, bars: rows }) {
  const format = measure === "win-rate" ? percent : MEASURE_FORMATS[measure];
  const legend = [{ name: "At the lower value", colour: "b" }, { name: "At the higher value", colour: "a" }];
  const note = "Assumed values are in italics. The whisker is the 95% interval of the higher end, given the lower.";
  figure(host, { title: "At each end of a value", note, legend }, (svg, width) => {
    const left = addRowNames(svg, rows.map((row) => row.name), width);
    svg.selectChildren("text").attr("font-style", (_, index) => (rows[index]?.assumed ? "italic" : null));
    const ends = rows.flatMap(({ change: { before, shift } }) => [before, before + shift.low, before + shift.high]);
    const [least, most] = d3.extent([centre, ...ends]);
    const domain = measure === "win-rate" ? [Math.max(least, 0), Math.min(most, 1)] : [least, most];
    const scale = d3.scaleLinear(domain, [left + 14, width - 20]).nice().clamp(true);
    const height = rows.length * ROW_HEIGHT;
    addTicks(svg, scale, height, MEASURE_FORMATS[measure]);
    rows.forEach(({ name, from, to, change: { before, after, shift } }, index) => {
      const row = svg.append("g");
      const middle = rowMiddle(index);
      row.append("title").text(`${name}: ${format(before)} at ${from}, ${format(after)} at ${to}`);
      for (const [end, colour] of d3.sort([[before, "b"], [after, "a"]], ([end]) => -Math.abs(end - centre))) {
        addBox(row, `mark ${colour}`, scale(Math.min(end, centre)), middle - 7, Math.abs(scale(end) - scale(centre)), 14);
      }
      addRule(row, "curve ink", [scale(before + shift.low), middle], [scale(before + shift.high), middle]);
    });
    addRule(svg, "reference", [scale(centre), 0], [scale(centre), height]);
    return height + AXIS_HEIGHT;
  });
}

/** Numbers lie on a scale, so that the curve has its true shape. Other values get a row each. */
function sweep(host, name, points) {
  const caption = { title: `A's win rate by ${name}`, note: "With its 95% interval." };
  if (points.some(({ value }) => typeof value !== "number")) {
    figure(host, caption, intervals(points.map(({ value, winRate }) => [`${value}`, winRate]), 0.5, axisPercent));
    return;
  }
  const sorted = d3.sort(points, (point) => point.value);
  figure(host.classed("a", true), caption, (svg, width) => {
    const across = d3.scaleLinear(d3.extent(sorted, (point) => point.value), [60, width - 20]);
    const up = d3.scaleLinear([0, 1], [LINES_HEIGHT, 10]);
    addTicks(svg, across, LINES_HEIGHT, d3.format("~g"));
    for (const tick of [0, 0.25, 0.5, 0.75, 1]) {
      addRule(svg, tick === 0.5 ? "reference" : "rule", [48, up(tick)], [width, up(tick)]);
      addText(svg, axisPercent(tick), 42, up(tick), "end").attr("class", "quiet");
    }
    const x = (point) => across(point.value);
    svg.append("path").attr("class", "wash").attr("d", d3.area(x, (point) => up(point.winRate.low), (point) => up(point.winRate.high))(sorted));
    svg.append("path").attr("class", "curve").attr("d", d3.line(x, (point) => up(point.winRate.value))(sorted));
    for (const point of sorted) {
      addDot(svg, x(point), up(point.winRate.value)).append("title").text(`${point.value}: ${interval(point.winRate, percent)}`);
    }
    return LINES_HEIGHT + AXIS_HEIGHT;
  });
}
