// Charts with a row for each named thing: bars, intervals and heat maps.

/** Rows are {name, value, label}. One with a {behind} value shows that as a grey bar under its own. */
function bars(rows, format) {
  return (svg, width) => {
    const left = addRowNames(svg, rows.map((row) => row.name), width);
    const most = d3.max(rows, (row) => Math.max(row.value, row.behind ?? 0)) || 1;
    const labels = rows.map((row) => row.label ?? format(row.value));
    const scale = d3.scaleLinear([0, most], [left, width - (d3.max(labels, (label) => label.length) + 1) * CHARACTER_WIDTH]);
    const height = rows.length * ROW_HEIGHT;
    addTicks(svg, scale, height, format);
    rows.forEach((row, index) => {
      const middle = rowMiddle(index);
      addBox(svg, "mark ghost", left, middle - 8, scale(row.behind ?? 0) - left, 16).attr("opacity", 0.7);
      addBox(svg, "mark", left, middle - 4, scale(row.value) - left, 8);
      addText(svg, labels[index], scale(Math.max(row.value, row.behind ?? 0)) + 6, middle).attr("class", "quiet");
    });
    return height + AXIS_HEIGHT;
  };
}

/** Rows are [name, estimate]. Those below the reference take the second side's colour. */
function intervals(rows, reference, format) {
  return (svg, width) => {
    const left = addRowNames(svg, rows.map(([name]) => name), width);
    const ends = d3.extent(rows.flatMap(([, estimate]) => [estimate.low, estimate.high, reference]));
    const scale = d3.scaleLinear(ends, [left + 14, width - 20]).nice();
    const height = rows.length * ROW_HEIGHT;
    addTicks(svg, scale, height, format);
    addRule(svg, "reference", [scale(reference), 0], [scale(reference), height]);
    rows.forEach(([name, estimate], index) => {
      const row = svg.append("g").attr("class", estimate.value < reference ? "b" : "a");
      row.append("title").text(`${name}: ${interval(estimate, format)}`);
      addBox(row, "mark", scale(estimate.low), rowMiddle(index) - 6, scale(estimate.high) - scale(estimate.low), 12).attr("opacity", 0.3);
      addDot(row, scale(estimate.value), rowMiddle(index));
    });
    return height + AXIS_HEIGHT;
  };
}

/**
 * Rows are {name, cells}, and a cell is {text, strength, hint, colour} or nothing. Strength is from 0 to 1.
 * It calls labelColumns(svg, left, step, top) for the axis under the cells.
 */
function heatMap(rows, labelColumns) {
  const narrowestCell = 24;
  const columns = rows[0].cells.length;
  return (svg, width) => {
    const left = addRowNames(svg, rows.map((row) => row.name), width);
    const step = Math.max((width - left - EDGE_MARGIN) / columns, narrowestCell);
    const height = rows.length * ROW_HEIGHT;
    svg.attr("width", Math.floor(left + step * columns + EDGE_MARGIN));
    rows.forEach((row, place) => row.cells.forEach((cell, index) => addCell(svg, cell, left + index * step, rowMiddle(place), step)));
    labelColumns(svg, left, step, height);
    return height + AXIS_HEIGHT;
  };
}

function addCell(svg, cell, x, middle, width) {
  const group = svg.append("g").attr("class", cell?.colour);
  const box = (kind) => addBox(group, kind, x + 1, middle - ROW_HEIGHT / 2 + 1, width - 2, ROW_HEIGHT - 2);
  box("empty");
  if (cell) {
    group.append("title").text(cell.hint);
    box("mark").attr("opacity", 0.55 * cell.strength);
    addText(group, cell.text, x + width / 2, middle, "middle").classed("quiet", cell.strength === 0);
  }
}
