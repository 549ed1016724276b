// Which part of the floor the picture shows. It depends only on the moment, so scrubbing and playing agree.

const FOLLOW_MARGIN = 24;
const FOLLOW_SNAPSHOTS = 8;
const EDGE_PIXELS = 20;

/** Frames are {left, right, top, bottom} in world units, with z running down the picture. */
function frameAround(spots, margin) {
  const [left, right] = d3.extent(spots, (spot) => spot.x);
  const [top, bottom] = d3.extent(spots, (spot) => spot.z);
  return { left: left - margin, right: right + margin, top: top - margin, bottom: bottom + margin };
}

class Camera {
  constructor(recording) {
    this.recording = recording;
    const places = recording.snapshots.map(({ fighters }) => {
      const living = fighters.filter((figure) => !figure.waiting && figure.activity !== "dead");
      return (living.length > 0 ? living : fighters).map((figure) => figure.position);
    });
    const near = (list, index) => list.slice(Math.max(0, index - FOLLOW_SNAPSHOTS), index + FOLLOW_SNAPSHOTS + 1);
    const wide = places.map((spots, index) => frameAround(near(places, index).flat(), FOLLOW_MARGIN));
    this.smooth = wide.map((frame, index) =>
      Object.fromEntries(Object.keys(frame).map((edge) => [edge, d3.mean(near(wide, index), (each) => each[edge])])));
    const plan = recording.room?.plan;
    this.whole = plan
      ? frameAround([{ x: -plan.width / 2, z: -plan.depth / 2 }, { x: plan.width / 2, z: plan.depth / 2 }], 0)
      : frameAround(places.flat(), FOLLOW_MARGIN);
  }

  /** Fits the floor into a picture. It is turned a quarter where that lets the whole fight be drawn larger. */
  lens(frame, following, width, height) {
    const [across, down] = [width, height].map((size) => Math.max(size - 2 * EDGE_PIXELS, 1));
    const fit = (box, turned) => Math.min((turned ? down : across) / (box.right - box.left), (turned ? across : down) / (box.bottom - box.top));
    const turned = fit(this.whole, true) > fit(this.whole, false);
    const { index, share } = around(this.recording.snapshots, frame);
    const box = following ? d3.interpolateObject(this.smooth[index], this.smooth[index + 1] ?? this.smooth[index])(share) : this.whole;
    const scale = fit(box, turned);
    const matrix = new DOMMatrix().translate(width / 2, height / 2).rotate(turned ? -90 : 0).scale(scale)
      .translate(-(box.left + box.right) / 2, -(box.top + box.bottom) / 2);
    const inverse = matrix.inverse();
    const corners = [{ x: 0, y: 0 }, { x: width, y: height }].map((corner) => inverse.transformPoint(corner));
    return {
      scale,
      matrix,
      turn: turned ? -FULL_TURN / 4 : 0,
      visible: frameAround(corners.map(({ x, y }) => ({ x, z: y })), 0),
      project: (spot) => matrix.transformPoint({ x: spot.x, y: spot.z }).toJSON(),
    };
  }
}
