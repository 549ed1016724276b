// Joins the choice of replay, the clock, the picture and the panel.

async function startPlayer(choices) {
  let film;
  let camera;
  const transport = new Transport((frame) => {
    const figures = film.figuresAt(frame);
    drawStage(film, camera, frame, figures);
    showPanel(film, frame, figures);
    byId("ending").textContent = frame < film.decided ? "" : film.ending;
  });
  const redraw = () => transport.seek(transport.frame);

  async function choose(choice) {
    const reel = await unpack(choice);
    if (choice.checked) {
      film = new Film(reel);
      camera = new Camera(film);
      byId("caption").textContent = film.caption;
      drawKey(film);
      transport.load(film);
    }
  }

  choices[0].checked = true;
  await choose(choices[0]);
  // A room is seen whole, and so is the range, where the target keeps starting again.
  byId("follow").checked = film.rim != null;
  choices.forEach((choice) => choice.addEventListener("change", () => choose(choice)));
  d3.selectAll(".player-foot input").on("change", redraw);
  document.addEventListener("themed", () => {
    drawKey(film);
    redraw();
  });
  new ResizeObserver(redraw).observe(byId("stage"));
}
