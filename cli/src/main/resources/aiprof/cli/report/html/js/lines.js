// Charts of figures against distance.

const LINES_HEIGHT = 190;
const VALUE_AXIS_WIDTH = 54;

/** Draws a vertical axis that takes in 0 and the values, and returns its scale. */
function addValueAxis(svg, values, width, format) {
  const [least, most] = d3.extent([0, ...values]);
  const up = d3.scaleLinear([least, most > least ? most : 1], [LINES_HEIGHT, 18]).nice(4);
  for (const tick of up.ticks(4)) {
    addRule(svg, tick === 0 && least < 0 ? "reference" : "rule", [VALUE_AXIS_WIDTH, up(tick)], [width, up(tick)]);
    addText(svg, format(tick), VALUE_AXIS_WIDTH - 6, up(tick), "end").attr("class", "quiet value-label");
  }
  return up;
}

/** A bar over each band of distance. Bands are {from, to, value, count, uncertain}. An uncertain one is hollow, and shows its count. */
function bandColumns(bands, format) {
  const edges = bandEdges(bands);
  return (svg, width) => {
    const up = addValueAxis(svg, bands.map((band) => band.value), width, format);
    const step = (width - VALUE_AXIS_WIDTH - EDGE_MARGIN) / (edges.length - 1);
    addBandEdges(svg, edges, VALUE_AXIS_WIDTH, step, LINES_HEIGHT);
    for (const { from, to, value, count, uncertain } of bands) {
      const left = VALUE_AXIS_WIDTH + edges.indexOf(from) * step;
      const height = Math.max(up(0) - up(value), 2);
      addBox(svg, uncertain ? "mark hollow" : "mark", left + 1, up(0) - height, step - 2, height).append("title")
        .text(`${to == null ? `Beyond ${from}` : `${from} to ${to}`} u: ${format(value)}, over ${count}`);
      if (uncertain && count.length * CHARACTER_WIDTH < step) {
        addText(svg, count, left + step / 2, up(0) - height - 9, "middle").attr("class", "quiet");
      }
    }
    return LINES_HEIGHT + AXIS_HEIGHT;
  };
}

/**
 * Steps are the labels along the bottom. Each series is {name, colour, points}, with a point for each step:
 * {value}, {value, low, high} for one with an interval, or nothing.
 */
function lines(steps, series, format) {
  return (svg, width) => {
    const values = series.flatMap((line) => line.points).flatMap((point) => [point?.value, point?.low, point?.high]);
    const up = addValueAxis(svg, values, width, format);
    const across = d3.scalePoint(d3.range(steps.length), [VALUE_AXIS_WIDTH, width]).padding(0.5);
    steps.forEach((step, index) => {
      const text = step.length * CHARACTER_WIDTH < across.step() ? step : step.replace(" u", "");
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
