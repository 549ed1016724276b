// Draws shots: where each was aimed, its projectiles, and where they ended.

const AIM_FRAMES = 45;
const FLASH_FRAMES = 6;
const BURST_FRAMES = 18;
const TRAIL_FRAMES = 4;

const fading = (item, frame, frames) => 1 - (frame - item.frame) / frames;

function drawAimPoints(pen, lens, film, frame) {
  for (const shot of recent(film.shots, frame, AIM_FRAMES)) {
    const alpha = Math.min(1, 1.5 * fading(shot, frame, AIM_FRAMES));
    const colour = film.colourOf(shot.shooter);
    const [muzzle, predicted, intercept] = [shot.muzzle, shot.predicted, shot.intercept].map(lens.project);
    pen.stroke(segment(muzzle, predicted), colour, { alpha: 0.45 * alpha, dash: [3, 5] });
    pen.stroke(segment(predicted, intercept), colour, { alpha: 0.6 * alpha });
    drawPredicted(pen, predicted, colour, alpha);
    drawIntercept(pen, intercept, colour, alpha);
  }
}

function drawPredicted(pen, { x, y }, colour = palette.ink, alpha = 1) {
  pen.stroke(new Path2D(`M${x - 5},${y - 5}l10,10m0,-10l-10,10`), colour, { width: 2, alpha });
}

function drawIntercept(pen, at, colour = palette.ink, alpha = 1) {
  pen.stroke(circle(at, 4), colour, { width: 1.5, alpha });
}

function drawProjectile(pen, head, colour = palette.ink, tail = { x: head.x - 8, y: head.y }) {
  pen.stroke(segment(tail, head), colour, { width: 2.5, alpha: 0.55 });
  pen.fill(circle(head, 2.8), colour);
}

function drawGunfire(pen, lens, film, frame) {
  for (const shot of recent(film.shots, frame, FLASH_FRAMES)) {
    pen.fill(circle(lens.project(shot.muzzle), 6), film.colourOf(shot.shooter), 0.6 * fading(shot, frame, FLASH_FRAMES));
  }
  for (const { shooter, path } of film.flights) {
    if (path[0].frame <= frame && frame <= path.at(-1).frame) {
      const [head, tail] = [frame, frame - TRAIL_FRAMES].map((moment) => {
        const { before, after, share } = around(path, moment);
        return lens.project(between(before.position, after.position, share));
      });
      drawProjectile(pen, head, film.colourOf(shooter), tail);
    }
  }
  for (const burst of recent(film.bursts, frame, BURST_FRAMES)) {
    const blast = circle(lens.project(burst.position), Math.max(burst.radius * lens.scale, 4));
    pen.fill(blast, film.colourOf(burst.shooter), 0.45 * fading(burst, frame, BURST_FRAMES));
  }
}
