// Draws the timeline of the chosen body: its events in each run, and how far apart the runs are.

const TIMELINE_LEFT = 64;
const TIMELINE_RIGHT = 12;
const timelineCanvas = document.getElementById("timeline");
const frameCount = Math.max(1, data.last - data.first);
const timelineWidth = () => Math.max(1, timelineCanvas.clientWidth - TIMELINE_LEFT - TIMELINE_RIGHT);
const xOfFrame = (frame, width) => TIMELINE_LEFT + Math.round(((frame - data.first) / frameCount) * width);
const frameOfX = (x) => data.first + Math.round(((x - TIMELINE_LEFT) / timelineWidth()) * frameCount);

/** The timeline without its cursor. It is drawn again only for another body or width. */
let backdrop = {};

function drawTimeline({ frame, body }) {
  const { pen, width, height } = penFor(timelineCanvas);
  if (width === 0) return;
  if (backdrop.body !== body || backdrop.image?.width !== timelineCanvas.width) {
    drawLanes(pen, body, height);
    backdrop = { body, image: new OffscreenCanvas(timelineCanvas.width, timelineCanvas.height) };
    backdrop.image.getContext("2d").drawImage(timelineCanvas, 0, 0);
  }
  pen.drawImage(backdrop.image, 0, 0, width, height);
  pen.fillStyle = "#ffffff";
  pen.fillRect(xOfFrame(frame, timelineWidth()), 0, 1, height - 16);
}

function drawLanes(pen, body, height) {
  const width = timelineWidth();
  pen.font = "11px system-ui, sans-serif";
  const label = (text, x, y) => {
    pen.fillStyle = "#939cb5";
    pen.fillText(text, x, y);
  };
  const power = 10 ** Math.floor(Math.log10(Math.max(1, (frameCount * 70) / width)));
  const step = [1, 2, 5, 10].map((times) => times * power).find((step) => (step * width) / frameCount >= 70) ?? 10 * power;
  for (let frame = Math.ceil(data.first / step) * step; frame <= data.last; frame += step) {
    const x = xOfFrame(frame, width);
    pen.fillStyle = "#2a3044";
    pen.fillRect(x, 0, 1, height - 16);
    label(frame, x - pen.measureText(frame).width / 2, height - 4);
  }
  if (!body) return;

  const lanes = isComparison ? { old: 4, new: 58 } : { new: 30 };
  for (const [run, top] of Object.entries(lanes)) {
    label(isComparison ? run : "events", 8, top + 11);
    const marks = body.marks.filter((mark) => mark.run === run);
    // Changed events go on top.
    for (const mark of marks.sort((one, other) => one.changed - other.changed)) {
      pen.fillStyle = mark.changed ? CHANGED : run === "old" ? "#939cb5" : body.color;
      pen.fillRect(xOfFrame(mark.frame, width) - 1, top + (mark.major ? 0 : 4), 3, mark.major ? 15 : 7);
    }
  }
  if (isComparison) label(`${drawGaps(pen, body, width)} px`, 8, 42);
}

/** Draws a bar for the widest gap under each pixel of the timeline, and returns the widest of all. */
function drawGaps(pen, { gapFrames, gaps, old, new: now }, width) {
  const end = Math.min(old?.to.at(-1) ?? 0, now?.to.at(-1) ?? 0);
  const columns = new Float64Array(width + 1);
  gaps.forEach((gap, index) => {
    const [from, to] = [gapFrames[index], gapFrames[index + 1] ?? end].map((frame) => xOfFrame(frame, width) - TIMELINE_LEFT);
    for (let x = from; x < Math.max(to, from + 1); x++) columns[x] = Math.max(columns[x], gap);
  });
  const widest = columns.reduce((most, gap) => Math.max(most, gap), 0);
  pen.fillStyle = `${CHANGED}80`;
  columns.forEach((gap, x) => {
    // The root keeps one pixel visible beside hundreds.
    const bar = Math.ceil(Math.sqrt(gap / widest) * 30);
    if (gap > 0) pen.fillRect(TIMELINE_LEFT + x, 54 - bar, 1, bar);
  });
  return widest;
}
