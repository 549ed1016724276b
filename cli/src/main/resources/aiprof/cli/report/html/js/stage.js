// Composes the picture of one moment, and the key to its symbols.

function drawStage(recording, camera, frame, figures) {
  const pen = new Pen(byId("stage"));
  const lens = camera.lens(frame, byId("follow").checked, pen.width, pen.height);
  const outline = floorOutline(recording, lens);
  pen.fill(box(0, 0, pen.width, pen.height), palette.outside);
  drawFloor(pen, lens, outline);
  if (byId("show-vision").checked) {
    pen.within(outline, () => drawVision(pen, lens, recording, figures));
  }
  if (recording.room) {
    drawRoom(pen, lens, recording.room, outline);
  }
  recording.floorGunsAt(frame).forEach((gun) => drawFloorGun(pen, lens.project(gun)));
  const aims = byId("show-aim").checked ? aimsAt(lens, recording, frame) : [];
  aims.forEach((shot) => drawAimLines(pen, shot));
  drawBodies(pen, lens, recording, frame, figures);
  drawGunfire(pen, lens, recording, frame);
  aims.forEach(({ predicted, colour, alpha }) => drawPredicted(pen, predicted, colour, alpha));
  drawScaleBar(pen, lens);
}

/** It lists only what this recording shows. */
function drawKey({ shots, room, snapshots }) {
  const swatch = box(2, 2, 14, 14);
  const symbols = [
    ["Shot", shots.length, drawProjectile],
    ["Predicted point", shots.length, drawPredicted],
    ["Where the target got to", shots.length, drawIntercept],
    ...Object.entries(BLOCK_PAINTERS).map(([kind, paint]) =>
      [kind[0].toUpperCase() + kind.slice(1), room?.blocks[kind], (pen) => paint(pen, swatch)]),
    ["Patrol", room?.plan.patrols.length, (pen) => drawPatrol(pen, swatch)],
    ["Console", room?.plan.consoles.length, drawConsole],
    ["Gun", snapshots.some((snapshot) => snapshot.floorGuns.length), drawFloorGun],
  ];
  const key = d3.select("#key").text(null);
  for (const [name, , draw] of symbols.filter(([, shown]) => shown)) {
    const item = key.append("li");
    draw(new Pen(item.append("canvas").node()), { x: 9, y: 9 });
    item.append("span").text(name);
  }
}
