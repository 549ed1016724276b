// Draws the floor and what stands on it. Everything is placed by the lens and sized in pixels.

/** The grid's spacing in world units: a metre, or more where that would be too fine. */
const gridStep = (lens) => Math.max(10, d3.tickStep(0, 45 / lens.scale, 1));

function projected(lens, trace) {
  const inWorld = new Path2D();
  trace(inWorld);
  const path = new Path2D();
  path.addPath(inWorld, lens.matrix);
  return path;
}

function floorOutline({ room, rim }, lens) {
  const { left, right, top, bottom } = lens.visible;
  return projected(lens, (path) => {
    if (room) {
      path.rect(-room.plan.width / 2, -room.plan.depth / 2, room.plan.width, room.plan.depth);
    } else if (rim) {
      path.arc(0, 0, rim, 0, FULL_TURN);
    } else {
      path.rect(left, top, right - left, bottom - top);
    }
  });
}

function drawFloor(pen, lens, outline) {
  const { left, right, top, bottom } = lens.visible;
  const step = gridStep(lens);
  const multiples = (from, to) => d3.range(Math.ceil(from / step) * step, to, step);
  pen.fill(outline, palette.floor);
  pen.within(outline, () => pen.stroke(projected(lens, (path) => {
    multiples(left, right).forEach((x) => { path.moveTo(x, top); path.lineTo(x, bottom); });
    multiples(top, bottom).forEach((z) => { path.moveTo(left, z); path.lineTo(right, z); });
  }), palette.grid));
}

const BLOCK_PAINTERS = {
  drop(pen, outline) {
    pen.fill(outline, palette.outside, 0.5);
    pen.fill(outline, palette.drop, 0.16);
    pen.stroke(outline, palette.drop, { dash: [4, 3] });
  },
  cover: (pen, outline) => pen.fill(outline, palette.cover),
  wall: (pen, outline) => pen.fill(outline, palette.wall),
};

function drawRoom(pen, lens, { plan, blocks }, outline) {
  for (const patrol of plan.patrols) {
    drawPatrol(pen, polygon(patrol.waypoints.map((waypoint) => lens.project(waypoint.at))));
  }
  pen.within(outline, () => {
    for (const [kind, paint] of Object.entries(BLOCK_PAINTERS)) {
      for (const { minX, minZ, maxX, maxZ } of blocks[kind] ?? []) {
        paint(pen, projected(lens, (path) => path.rect(minX, minZ, maxX - minX, maxZ - minZ)));
      }
    }
  });
  pen.stroke(outline, palette.wall, { width: 3 });
  plan.consoles.forEach((console) => drawConsole(pen, lens.project(console.at)));
}

function drawPatrol(pen, path) {
  pen.stroke(path, palette.ghost, { dash: [2, 5], width: 1.5 });
}

function drawConsole(pen, { x, y }) {
  pen.fill(polygon([{ x, y: y - 8 }, { x: x + 8, y }, { x, y: y + 8 }, { x: x - 8, y }]), palette.third);
  pen.write("!", { x, y }, palette["on-colour"], { size: 10 });
}

function drawFloorGun(pen, { x, y }) {
  pen.stroke(new Path2D(`M${x - 4},${y + 4}l1,-6h9`), palette.third, { width: 3 });
}

function drawScaleBar(pen, lens) {
  const height = pen.height;
  const length = gridStep(lens) * lens.scale;
  pen.stroke(new Path2D(`M14,${height - 18}v5h${length}v-5`), palette.faint);
  pen.write(`${gridStep(lens)} u`, { x: 14 + length / 2, y: height - 24 }, palette.faint, { weight: 400, halo: true });
}
