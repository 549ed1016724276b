// Joins the choice of replay, the clock, the picture and the panel.

async function startPlayer(choices) {
  let recording;
  let camera;
  const transport = new Transport((frame) => {
    const figures = recording.figuresAt(frame);
    drawStage(recording, camera, frame, figures);
    showPanel(recording, frame, figures);
    byId("ending").textContent = frame < recording.decided ? "" : recording.ending;
  });
  const redraw = () => transport.seek(transport.frame);

  async function choose(choice) {
    const embedded = await unpack(choice);
    if (choice.checked) {
      recording = new Recording(embedded);
      camera = new Camera(recording);
      byId("caption").textContent = recording.caption;
      drawKey(recording);
      transport.load(recording);
    }
  }

  choices[0].checked = true;
  await choose(choices[0]);
  // A room is seen whole, and so is the range, where the target keeps starting again.
  byId("follow").checked = recording.rim != null;
  choices.forEach((choice) => choice.addEventListener("change", () => choose(choice)));
  d3.selectAll(".player-foot input").on("change", redraw);
  document.addEventListener("themed", () => {
    drawKey(recording);
    redraw();
  });
  new ResizeObserver(redraw).observe(byId("stage"));
}
