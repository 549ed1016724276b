// The replay's clock, and the button, slider and keys that drive it.

class Transport {
  static STEP_FRAMES = 6;

  /** It calls show(frame) whenever the moment changes. A frame may be fractional. */
  constructor(show) {
    Object.assign(this, { show, frame: 0, frames: 0, timer: null });
    byId("play").addEventListener("click", () => this.toggle());
    byId("stage").addEventListener("click", () => this.toggle());
    byId("scrubber").addEventListener("input", (event) => this.pauseAt(event.target.valueAsNumber));
    byId("step-back").addEventListener("click", (event) => this.step(-1, event));
    byId("step-forward").addEventListener("click", (event) => this.step(1, event));
    for (const element of document.querySelectorAll("#stage, #scrubber, .buttons")) {
      element.addEventListener("keydown", (event) => this.press(event));
    }
    // A control keeps the focus after a click, and would take the keys for itself. A click made by a key has no detail.
    byId("replay").addEventListener("click", (event) => {
      if (event.detail > 0 && event.target.closest("button, label")) {
        setTimeout(() => byId("stage").focus({ preventScroll: true }));
      }
    });
  }

  step(direction, { shiftKey }) {
    this.pauseAt(this.frame + direction * (shiftKey ? FRAMES_PER_SECOND : Transport.STEP_FRAMES));
  }

  load(recording) {
    this.frames = recording.frames;
    byId("scrubber").max = recording.frames;
    drawHealthLines(recording);
    this.pauseAt(0);
  }

  press(event) {
    const action = {
      " ": event.target.matches("button") ? null : () => this.toggle(),
      ArrowLeft: () => this.step(-1, event),
      ArrowRight: () => this.step(1, event),
      Home: () => this.pauseAt(0),
      End: () => this.pauseAt(this.frames),
    }[event.key];
    if (action && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      action();
    }
  }

  toggle() {
    if (this.timer) {
      this.pauseAt(this.frame);
    } else {
      this.play();
    }
  }

  play() {
    // A hidden tab gets no ticks, and must not skip ahead when it is shown again.
    const longestTick = 250;
    let before = 0;
    this.frame = this.frame < this.frames ? this.frame : 0;
    byId("play").textContent = "Pause";
    this.timer = d3.timer((elapsed) => {
      const next = this.frame + (Math.min(elapsed - before, longestTick) / 1000) * FRAMES_PER_SECOND * byId("speed").value;
      before = elapsed;
      if (next < this.frames) {
        this.seek(next);
      } else {
        this.pauseAt(this.frames);
      }
    });
  }

  pauseAt(frame) {
    this.timer?.stop();
    this.timer = null;
    byId("play").textContent = "Play";
    this.seek(Math.round(frame));
  }

  seek(frame) {
    this.frame = clamp(frame, 0, this.frames);
    byId("scrubber").value = this.frame;
    byId("scrubber").setAttribute("aria-valuetext", `${seconds(this.frame)} of ${seconds(this.frames)} seconds`);
    byId("clock").textContent = `${seconds(this.frame)} / ${seconds(this.frames)} s`;
    this.show(this.frame);
  }
}

/** Each side's health behind the slider, as a share of the most that it had. */
function drawHealthLines(recording) {
  const lineOf = (side) => {
    const health = recording.snapshots.map((snapshot) =>
      d3.sum(snapshot.fighters, (figure, index) => (recording.fighters[index].side === side && !figure.waiting ? Math.max(figure.health, 0) : 0)));
    const up = d3.scaleLinear([0, d3.max(health)], [0.94, 0.06]);
    return d3.line((snapshot) => snapshot.frame / recording.frames, (snapshot, index) => up(health[index]))(recording.snapshots);
  };
  d3.select("#health").selectAll("path").data(["a", "b"]).join("path").attr("class", (side) => side).attr("d", lineOf);
}
