// Charts of figures against distance.

const LINES_HEIGHT = 190;

/**
 * Steps are the labels along the bottom. Each series is {name, colour, points}, with a point for each step:
 * {value}, {value, low, high} for one with an interval, or nothing.
 */
function lines(steps, series, format) {
  return (svg, width) => {
    const values = series.flatMap((line) => line.points).flatMap((point) => [point?.value, point?.low, point?.high]);
    const [least, most] = d3.extent([0, ...values]);
    const across = d3.scalePoint(d3.range(steps.length), [48, width]).padding(0.5);
    const up = d3.scaleLinear([least, most > least ? most : 1], [LINES_HEIGHT, 10]).nice(4);
    for (const tick of up.ticks(4)) {
      addRule(svg, tick === 0 && least < 0 ? "reference" : "rule", [48, up(tick)], [width, up(tick)]);
      addText(svg, format(tick), 42, up(tick), "end").attr("class", "quiet");
    }
    steps.forEach((step, index) => {
      const text = step.length * CHARACTER_WIDTH < across.step() ? step : step.replace(/–\d+| u/g, "");
      addText(svg, text, across(index), LINES_HEIGHT + AXIS_HEIGHT / 2 + 2, "middle").attr("class", "quiet");
    });
    series.toReversed().forEach((line) => addLine(svg.append("g").attr("class", line.colour), line, across, up, format));
    return LINES_HEIGHT + AXIS_HEIGHT;
  };
}

function addLine(group, { name, points }, across, up, format) {
  const x = (point, index) => across(index);
  const band = d3.area(x, (point) => up(point.low), (point) => up(point.high)).defined((point) => point?.low != null);
  const curve = d3.line(x, (point) => up(point.value)).defined((point) => point);
  group.append("path").attr("class", "wash").attr("d", band(points));
  group.append("path").attr("class", "curve").attr("d", curve(points));
  points.forEach((point, index) => {
    if (point) {
      addDot(group, across(index), up(point.value)).append("title")
        .text(`${name}: ${point.low == null ? format(point.value) : interval(point, format)}`);
    }
  });
}
