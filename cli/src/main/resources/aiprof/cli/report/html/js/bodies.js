// Draws the fighters, each with its health and its current technique.

const BODY_RADIUS = 3;
const RING_GAP = 3.5;
const WOUND_FRAMES = 20;
const LABEL_HEIGHT = 14;
const DOWN = new Set(["falling", "thrown", "lying", "getting-up"]);

function drawBodies(pen, lens, recording, frame, figures) {
  const radius = Math.max(BODY_RADIUS * lens.scale - RING_GAP - 1, clamp(pen.width / 70, 6.5, 9));
  const present = d3.sort(figures.filter((figure) => !figure.waiting), (figure) => !figure.dead)
    .map((figure) => ({ ...figure, at: lens.project(figure.position), colour: recording.colourOf(figure.index), radius }));
  const living = present.filter((figure) => !figure.dead);
  living.forEach((figure) => drawHealth(pen, figure));
  present.forEach((figure) => drawBody(pen, figure, lens.turn));
  for (const wound of recent(recording.wounds, frame, WOUND_FRAMES)) {
    const left = fading(wound, frame, WOUND_FRAMES);
    pen.stroke(circle(lens.project(figures[wound.fighter].position), radius + 6 + 9 * (1 - left)), palette.drop, { width: 2.5, alpha: left });
  }
  drawTechniques(pen, living);
}

function drawBody(pen, { at, colour, radius, actor, activity, dead, heading, gun, gunHeading }, turn) {
  const angle = heading + turn;
  const down = dead || DOWN.has(activity);
  if (gun && !down) {
    // The aim stays where it was last pointed, so a fighter who has turned well away from it is only carrying the gun.
    const pointing = Math.cos(gunHeading - heading) > 0.5 ? gunHeading : heading;
    pen.stroke(segment(at, towards(at, pointing + turn, radius * 1.3 + 11)), palette.ink, { width: 3 });
  }
  if (!down) {
    const reach = RING_GAP + radius * (activity === "attacking" || activity === "throwing" ? 1.8 : 1.35);
    pen.fill(polygon([towards(at, angle - 0.65, radius), towards(at, angle, reach), towards(at, angle + 0.65, radius)]), colour);
  }
  pen.fill(circle(at, radius), down ? palette.floor : colour);
  pen.stroke(circle(at, radius), dead ? palette.faint : colour, { width: 1.5, dash: down ? [3, 3] : [] });
  const ink = down ? colour : palette["on-colour"];
  pen.write(actor.label, at, dead ? palette.faint : ink, { size: clamp(radius * 1.05, 8, 15) });
}

/** A ring round the body, which stays clear of its neighbours' in a brawl as a bar would not. */
function drawHealth(pen, { at, colour, radius, actor, health }) {
  const ring = new Path2D();
  ring.arc(at.x, at.y, radius + RING_GAP, -FULL_TURN / 4, FULL_TURN * (clamp(health / actor.health, 0, 1) - 1 / 4));
  pen.stroke(circle(at, radius + RING_GAP), palette.ghost, { width: 2.5 });
  pen.stroke(ring, colour, { width: 2.5 });
}

/**
 * Each name goes on a side of its fighter where it covers nothing, and lies nearer to that fighter than to any other.
 * In a crowd, some are left to the panel.
 */
function drawTechniques(pen, figures) {
  const bodies = figures.map(({ at, radius }) => ({ ...at, halfWidth: radius + RING_GAP, halfHeight: radius + RING_GAP }));
  const taken = [...bodies];
  figures.forEach(({ actor, colour, technique }, index) => {
    const text = figures.length > 2 ? `${actor.label} ${technique}` : technique;
    const own = bodies[index];
    const place = technique && placesBeside(own, text).find((each) =>
      each.x >= each.halfWidth && each.x <= pen.width - each.halfWidth && each.y > each.halfHeight && each.y < pen.height - each.halfHeight
      && taken.every((other) => gapBetween(each, other) > 0)
      && d3.least(bodies, (body) => Math.hypot(body.x - each.x, body.y - each.y)) === own);
    if (place) {
      taken.push(place);
      pen.write(text, place, colour, { size: 12, halo: true });
    }
  });
}

/** Boxes for a label round a body, the best first: below, above, beside it, and at its corners. */
function placesBeside(body, text) {
  const [halfWidth, halfHeight] = [(text.length * CHARACTER_WIDTH) / 2, LABEL_HEIGHT / 2];
  return [[0, 1], [0, -1], [1, 0], [-1, 0], [0.6, 1], [-0.6, 1], [0.6, -1], [-0.6, -1]].map(([across, down]) => ({
    x: body.x + across * (body.halfWidth + halfWidth + 3),
    y: body.y + down * (body.halfHeight + halfHeight + 3),
    halfWidth,
    halfHeight,
  }));
}

const gapBetween = (one, other) =>
  Math.max(Math.abs(one.x - other.x) - one.halfWidth - other.halfWidth, Math.abs(one.y - other.y) - one.halfHeight - other.halfHeight);
