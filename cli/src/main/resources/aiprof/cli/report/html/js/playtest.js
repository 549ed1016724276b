// The difficulty curve of a playtest.

Object.assign(CHARTS, { difficultyCurve });

const CURVE_COLOURS = ["b", "ink", "a"];

function difficultyCurve(host, enemies, difficulty) {
  const curve = (name, colour, skill, level) => ({
    name,
    colour,
    points: enemies.map(({ results }) => results.find((cost) => cost.skill === skill && cost.difficulty === level).healthLost),
  });
  const bySkill = ["novice", "regular", "veteran"].map((skill, index) => curve(skill, CURVE_COLOURS[index], skill, difficulty));
  const byDifficulty = ["hard", "normal", "easy"].map((level, index) => curve(level, CURVE_COLOURS[index], "regular", level));
  const note = "Easiest enemy first. The band is the 95% interval.";
  figure(host, { title: `Health lost by skill, on ${difficulty}`, note, legend: bySkill }, curvesByEnemy(enemies, bySkill));
  figure(host, { title: "Health lost by a regular player, by difficulty", note, legend: byDifficulty }, curvesByEnemy(enemies, byDifficulty));
}

/** The enemies run down the side, where their names have room however many there are. */
function curvesByEnemy(enemies, curves) {
  return (svg, width) => {
    const left = addRowNames(svg, enemies.map((enemy) => enemy.name), width);
    const most = d3.max(curves.flatMap((curve) => curve.points), (point) => point.high) || 1;
    const scale = d3.scaleLinear([0, most], [left + 6, width - 20]).nice();
    const height = enemies.length * ROW_HEIGHT;
    const y = (point, row) => rowMiddle(row);
    addTicks(svg, scale, height, brief);
    for (const { name, colour, points } of curves) {
      const group = svg.append("g").attr("class", colour);
      const band = d3.area().y(y).x0((point) => scale(point.low)).x1((point) => scale(point.high));
      group.append("path").attr("class", "wash").attr("d", band(points));
      group.append("path").attr("class", "curve").attr("d", d3.line((point) => scale(point.value), y)(points));
      points.forEach((point, row) => addDot(group, scale(point.value), rowMiddle(row))
        .append("title").text(`${enemies[row].name}, ${name}: ${interval(point, brief)}`));
    }
    return height + AXIS_HEIGHT;
  };
}
