// The frame of a chart, and the pieces that all kinds of chart share.

const ROW_HEIGHT = 24;
const AXIS_HEIGHT = 24;
const CHARACTER_WIDTH = 7;
/** Room for half of the label at the right end of an axis. */
const EDGE_MARGIN = 14;

/** Adds a captioned chart. It calls draw(svg, width) whenever its width changes, and draw returns the height. */
function figure(host, { title, note, legend = [] }, draw) {
  const frame = host.append("figure");
  const caption = frame.append("figcaption");
  caption.append("b").text(title);
  caption.append("span").text(note);
  const plot = frame.append("div").attr("class", "plot");
  frame.append("ul").attr("class", "legend").selectAll("li").data(legend).join("li")
    .attr("class", (entry) => entry.colour).text((entry) => entry.name);
  drawToFit(plot, title, draw);
}

function drawToFit(plot, title, draw) {
  const svg = plot.append("svg").attr("role", "img").attr("aria-label", title);
  let drawnWidth = 0;
  new ResizeObserver(() => requestAnimationFrame(() => {
    const width = plot.node().clientWidth;
    if (width > 0 && width !== drawnWidth) {
      drawnWidth = width;
      svg.attr("width", width).selectChildren().remove();
      svg.attr("height", draw(svg, width));
    }
  })).observe(plot.node());
}

function addText(parent, text, x, y, anchor = "start") {
  return parent.append("text").attr("x", x).attr("y", y).attr("text-anchor", anchor).text(text);
}

function addRule(parent, kind, [fromX, fromY], [toX, toY]) {
  return parent.append("line").attr("class", kind).attr("x1", fromX).attr("y1", fromY).attr("x2", toX).attr("y2", toY);
}

function addBox(parent, kind, x, y, width, height) {
  return parent.append("rect").attr("class", kind).attr("rx", 2.5)
    .attr("x", x).attr("y", y).attr("width", Math.max(width, 0)).attr("height", height);
}

function addDot(parent, x, y) {
  return parent.append("circle").attr("class", "dot").attr("cx", x).attr("cy", y).attr("r", 4.5);
}

/** Marks a horizontal scale, with rules from the top down to the given height. */
function addTicks(svg, scale, height, format) {
  const [left, right] = scale.range();
  for (const tick of scale.ticks(Math.max(2, (right - left) / 90))) {
    addRule(svg, "rule", [scale(tick), 0], [scale(tick), height]);
    addText(svg, format(tick), scale(tick), height + AXIS_HEIGHT / 2, "middle").attr("class", "quiet");
  }
}

/** The limits of bands of distance, in order. A band with no upper limit ends at Infinity. */
const bandEdges = (bands) => d3.sort(new Set(bands.flatMap(({ from, to }) => [from, to ?? Infinity])));

/** Labels the limits between columns, so that each column reads as a span. Where they would touch, some are left out. */
function addBandEdges(svg, edges, left, step, top) {
  const labels = edges.map((edge) => (edge === Infinity ? "∞" : `${edge}`));
  const every = Math.ceil(((d3.max(labels, (label) => label.length) + 1) * CHARACTER_WIDTH) / step);
  labels.forEach((label, index) => {
    const x = left + index * step;
    addRule(svg, "edge", [x, top], [x, top + 4]);
    if (index % every === 0) {
      addText(svg, label, x, top + AXIS_HEIGHT / 2 + 2, "middle").attr("class", "quiet edge-label");
    }
  });
}

/** Names the rows down the left, cutting long names short, and returns the width that they take. */
function addRowNames(svg, names, width) {
  const room = Math.min(d3.max(names, (name) => name.length) * CHARACTER_WIDTH, width * 0.38);
  names.forEach((name, row) => {
    const label = addText(svg, name, 0, rowMiddle(row));
    const kept = [...name].slice(0, room / 3);
    while (kept.length > 0 && label.node().getComputedTextLength() > room + CHARACTER_WIDTH) {
      kept.pop();
      label.text(`${kept.join("")}…`);
    }
    label.append("title").text(name);
  });
  return room + 2 * CHARACTER_WIDTH;
}

const rowMiddle = (row) => (row + 0.5) * ROW_HEIGHT;
