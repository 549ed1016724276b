// Brings the page to life.

document.querySelector("main").ariaBusy = "true";
startTheme();
for (const host of document.querySelectorAll("[data-chart]")) {
  CHARTS[host.dataset.chart](d3.select(host), ...await unpack(host));
}
if (byId("replay")) {
  await startPlayer([...document.getElementsByName("replay-choice")]);
}
document.querySelector("main").ariaBusy = "false";
