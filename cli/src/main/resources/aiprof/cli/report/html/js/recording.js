// A recorded duel, and what was so at any moment of it. Snapshots are a few frames apart, and motion between them is even.

const byFrame = d3.bisector((item) => item.frame);
const between = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share });

/** The items of a list in frame order that lie on each side of a moment, and how far along it is. */
function around(items, frame) {
  const index = clamp(byFrame.right(items, frame) - 1, 0, items.length - 1);
  const before = items[index];
  const after = items[index + 1] ?? before;
  return { index, before, after, share: after === before ? 0 : clamp((frame - before.frame) / (after.frame - before.frame), 0, 1) };
}

/** The items of a list in frame order that happened within so many frames before a moment. */
const recent = (items, frame, frames) => items.slice(byFrame.right(items, frame - frames), byFrame.right(items, frame));

function headingBetween(from, to, share) {
  const start = Math.atan2(from.z, from.x);
  const turn = Math.atan2(to.z, to.x) - start;
  return start + Math.atan2(Math.sin(turn), Math.cos(turn)) * share;
}

class Recording {
  /** A body that moves farther between two snapshots has teleported. */
  static LONGEST_STRIDE = 40;

  constructor({ caption, replay, room }) {
    Object.assign(this, replay, { caption, room, decided: replay.frames, frames: replay.snapshots.at(-1).frame });
    this.fighters.forEach((fighter) => { fighter.side = fighter.label[0].toLowerCase(); });
    this.picks = this.events.filter((event) => event.options.length > 0);
    this.wounds = this.events.filter((event) => event.kind === "damage");
  }

  figuresAt(frame) {
    const { before, after, share } = around(this.snapshots, frame);
    const woundedSince = new Set(recent(this.wounds, frame, frame - before.frame + 1).map((wound) => wound.fighter));
    return before.fighters.map((figure, index) => {
      const next = after.fighters[index];
      const stride = Math.hypot(next.position.x - figure.position.x, next.position.z - figure.position.z);
      return {
        ...figure,
        actor: this.fighters[index],
        index,
        health: woundedSince.has(index) ? next.health : figure.health,
        dead: figure.activity === "dead" && !figure.waiting,
        position: between(figure.position, next.position, stride > Recording.LONGEST_STRIDE ? 0 : share),
        heading: headingBetween(figure.facing, next.facing, share),
        gunHeading: figure.gun && headingBetween(figure.gun, next.gun ?? figure.gun, share),
        gazeHeading: figure.gaze && headingBetween(figure.gaze.direction, (next.gaze ?? figure.gaze).direction, share),
      };
    });
  }

  floorGunsAt(frame) {
    return around(this.snapshots, frame).before.floorGuns;
  }

  colourOf(fighter) {
    return palette[this.fighters[fighter].side];
  }
}
