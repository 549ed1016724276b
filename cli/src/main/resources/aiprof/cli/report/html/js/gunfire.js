// Draws shots: where each was aimed, its projectiles, and where they ended.

const AIM_FRAMES = 45;
const FLASH_FRAMES = 6;
const BURST_FRAMES = 18;
const TRAIL_FRAMES = 4;

const fading = (item, frame, frames) => 1 - (frame - item.frame) / frames;

/** The shots whose aim is still shown, placed in the picture. */
function aimsAt(lens, recording, frame) {
  return recent(recording.shots, frame, AIM_FRAMES).map((shot) => ({
    muzzle: lens.project(shot.muzzle),
    predicted: lens.project(shot.predicted),
    intercept: lens.project(shot.intercept),
    colour: recording.colourOf(shot.shooter),
    alpha: Math.min(1, 1.5 * fading(shot, frame, AIM_FRAMES)),
  }));
}

function drawAimLines(pen, { muzzle, predicted, intercept, colour, alpha }) {
  pen.stroke(segment(muzzle, predicted), colour, { alpha: 0.45 * alpha, dash: [3, 5] });
  pen.stroke(segment(predicted, intercept), colour, { alpha: 0.6 * alpha });
  drawIntercept(pen, intercept, colour, alpha);
}

/** Open in the middle, so that a good prediction does not hide its target. */
function drawPredicted(pen, at, colour = palette.ink, alpha = 1) {
  for (const angle of d3.range(FULL_TURN / 8, FULL_TURN, FULL_TURN / 4)) {
    const arm = segment(towards(at, angle, 5), towards(at, angle, 10));
    pen.stroke(arm, palette.floor, { width: 4, alpha: 0.7 * alpha });
    pen.stroke(arm, colour, { width: 2, alpha });
  }
}

function drawIntercept(pen, at, colour = palette.ink, alpha = 1) {
  pen.stroke(circle(at, 4), colour, { width: 1.5, alpha });
}

function drawProjectile(pen, head, colour = palette.ink, tail = { x: head.x - 8, y: head.y }) {
  pen.stroke(segment(tail, head), colour, { width: 2.5, alpha: 0.55 });
  pen.fill(circle(head, 2.8), colour);
}

function drawGunfire(pen, lens, recording, frame) {
  for (const shot of recent(recording.shots, frame, FLASH_FRAMES)) {
    pen.fill(circle(lens.project(shot.muzzle), 6), recording.colourOf(shot.shooter), 0.6 * fading(shot, frame, FLASH_FRAMES));
  }
  for (const { shooter, path } of recording.flights) {
    if (path[0].frame <= frame && frame <= path.at(-1).frame) {
      const [head, tail] = [frame, frame - TRAIL_FRAMES].map((moment) => {
        const { before, after, share } = around(path, moment);
        return lens.project(between(before.position, after.position, share));
      });
      drawProjectile(pen, head, recording.colourOf(shooter), tail);
    }
  }
  for (const burst of recent(recording.bursts, frame, BURST_FRAMES)) {
    const blast = circle(lens.project(burst.position), Math.max(burst.radius * lens.scale, 4));
    pen.fill(blast, recording.colourOf(burst.shooter), 0.45 * fading(burst, frame, BURST_FRAMES));
  }
}
