// Shapes, and a pen that paints them on a canvas at the screen's own resolution.

function polygon(points) {
  const path = new Path2D();
  points.forEach(({ x, y }) => path.lineTo(x, y));
  path.closePath();
  return path;
}

function circle({ x, y }, radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, FULL_TURN);
  return path;
}

const segment = (from, to) => new Path2D(`M${from.x},${from.y}L${to.x},${to.y}`);
const box = (x, y, width, height) => new Path2D(`M${x},${y}h${width}v${height}h${-width}z`);
const towards = ({ x, y }, angle, distance) => ({ x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance });

class Pen {
  /** Clears the canvas. */
  constructor(canvas) {
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    const [across, down] = [this.width, this.height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
    }
    this.context = canvas.getContext("2d");
    this.context.reset();
    this.context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(this.context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  }

  fill(path, colour, alpha = 1) {
    Object.assign(this.context, { fillStyle: colour, globalAlpha: alpha }).fill(path);
  }

  stroke(path, colour, { width = 1, alpha = 1, dash = [] } = {}) {
    this.context.setLineDash(dash);
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha }).stroke(path);
  }

  /** A halo keeps text legible on whatever is under it. */
  write(text, { x, y }, colour, { size = 11, weight = 650, halo = false } = {}) {
    const context = Object.assign(this.context, { font: `${weight} ${size}px ${palette.font}`, fillStyle: colour, globalAlpha: 1 });
    if (halo) {
      context.setLineDash([]);
      Object.assign(context, { strokeStyle: palette.floor, lineWidth: 3 }).strokeText(text, x, y);
    }
    context.fillText(text, x, y);
  }

  /** A colour that thins out with the distance from a point. */
  glow({ x, y }, radius, colour) {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(1, d3.color(colour).copy({ opacity: 0.2 }).formatRgb());
    return gradient;
  }

  within(path, draw) {
    this.context.save();
    this.context.clip(path);
    draw();
    this.context.restore();
  }
}
