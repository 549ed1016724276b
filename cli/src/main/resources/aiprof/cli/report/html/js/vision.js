// Draws what each fighter can see: its central and its peripheral field, cut short by walls.

const VISION_GLOW = 260;

function drawVision(pen, lens, recording, figures) {
  const walls = recording.room?.blocks.wall ?? [];
  const seers = figures.filter((figure) => figure.gaze);
  const strength = 0.3 / Math.sqrt(Math.max(seers.length, 2));
  for (const { position, gaze, gazeHeading, index } of seers) {
    const rays = d3.range(-180, 181).map((degrees) => {
      const angle = gazeHeading + (degrees * FULL_TURN) / 360;
      return { degrees, angle, clear: d3.min(walls, (wall) => distanceToBlock(position, angle, wall)) ?? Infinity };
    });
    const eye = lens.project(position);
    const field = (reach) => polygon(rays.map(({ degrees, angle, clear }) =>
      towards(eye, angle + lens.turn, Math.min(reach[Math.abs(degrees)], clear) * lens.scale)));
    const { central, peripheral } = recording.views[gaze.view];
    const glow = pen.glow(eye, VISION_GLOW, recording.colourOf(index));
    pen.fill(field(peripheral), glow, strength / 4);
    pen.fill(field(central), glow, strength);
    pen.stroke(field(central), glow, { alpha: 2 * strength });
  }
}

function distanceToBlock(from, angle, block) {
  const crossings = (low, high, start, pace) => [(low - start) / pace, (high - start) / pace];
  const alongX = crossings(block.minX, block.maxX, from.x, Math.cos(angle));
  const alongZ = crossings(block.minZ, block.maxZ, from.z, Math.sin(angle));
  const enters = Math.max(Math.min(...alongX), Math.min(...alongZ));
  const leaves = Math.min(Math.max(...alongX), Math.max(...alongZ));
  return enters >= 0 && enters <= leaves ? enters : Infinity;
}
