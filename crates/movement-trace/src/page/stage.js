// Draws the room, the paths and the bodies.

const GHOST = "#ffffff";
const CHANGED = "#ffd84d";
/** The order of `Role::ALL`. The one-ways follow. */
const [TRIGGER, TILE, SOLID, ACTOR, FACES_LEFT, FACES_RIGHT, FACES_UP] = [0, 1, 2, 3, 4, 5, 6];
const depthOf = (role) => Math.min(role === ACTOR ? 3 : 2, role);
/** A path shows this many frames before and after the present one, shared among the bodies. */
const PATH_FRAMES = Math.max(30, Math.min(600, Math.round(6000 / bodies.length)));
/** A longer step in one frame is a teleport, and gets no line. */
const LONGEST_STEP = 48;
/** A view that would need a smaller scale than this follows the chosen body instead. */
const LEAST_FITTED_SCALE = 1.5;
const FOLLOWING_SCALE = 3;
const MOST_FITTED_SCALE = 12;
const MOST_COPIES = 6;

/** Gives a canvas as many pixels as the screen has for it, and a pen that counts in CSS pixels. */
function penFor(canvas) {
  const [width, height, ratio] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
  canvas.width = width * ratio;
  canvas.height = height * ratio;
  const pen = canvas.getContext("2d");
  pen.scale(ratio, ratio);
  pen.fillStyle = data.background;
  pen.fillRect(0, 0, width, height);
  return { pen, width, height };
}

/** The room, and everywhere that a body goes in either run. */
const wholeView = (() => {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const add = ({ x, y, w, h }) => {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + w), Math.max(bottom, y + h)];
  };
  if (data.view) add(data.view);
  for (const run of bodies.flatMap((body) => [body.old, body.new])) {
    run?.state.forEach((state, row) => state !== GONE && add(run.box(row)));
  }
  if (left >= right) return { x: 0, y: 0, w: 8, h: 8 };
  // On an axis that wraps, the room is one period, whatever reaches over its seam.
  const [[periodX, periodY], { x, y, w, h }] = [periodsAt(data.last), data.view ?? {}];
  const view = { x: left, y: top, w: right - left, h: bottom - top };
  return { ...view, ...(periodX === w && { x, w }), ...(periodY === h && { y, h }) };
})();

/** The part of the world to show, and how many screen pixels a game pixel gets. */
function chooseView({ frame, body, zoom }, width, height) {
  const area = cameraAt(frame) ?? wholeView;
  const fit = Math.min((width - 24) / area.w, (height - 24) / area.h, MOST_FITTED_SCALE);
  const scale = Math.max(1e-7, (fit < LEAST_FITTED_SCALE ? FOLLOWING_SCALE : fit) * zoom);
  const focus = body?.new?.lastSeen(frame) ?? body?.old?.lastSeen(frame) ?? area;
  const start = (from, length, middle, shown) =>
    shown >= length ? from + (length - shown) / 2 : Math.max(from, Math.min(middle - shown / 2, from + length - shown));
  const [w, h] = [width / scale, height / scale];
  const x = start(area.x, area.w, focus.x + focus.w / 2, w);
  return { x, y: start(area.y, area.h, focus.y + focus.h / 2, h), w, h, scale };
}

const overlaps = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/** The views to draw the world in: one, and with wrap one more for each copy that can show. */
function copiesOf(view, frame) {
  const shifts = (period, start, length, from) => {
    if (!period) return [0];
    // A body or a path can reach over the seam from the period before, or back from the next.
    const first = Math.floor((start - from) / period) - 1;
    const count = Math.min(Math.ceil(length / period) + 3, MOST_COPIES);
    return Array.from({ length: count }, (_, index) => (first + index) * period);
  };
  const [periodX, periodY] = periodsAt(frame);
  const shown = visiblePart(view, frame);
  return shifts(periodY, shown.y, shown.h, wholeView.y).flatMap((y) =>
    shifts(periodX, shown.x, shown.w, wholeView.x).map((x) => ({ ...view, x: view.x - x, y: view.y - y })),
  );
}

/** The view, cut to the room on each axis that wraps, so that the room does not repeat for ever. */
function visiblePart(view, frame) {
  const [[periodX, periodY], area] = [periodsAt(frame), cameraAt(frame) ?? wholeView];
  return { ...view, ...(periodX && { x: area.x, w: area.w }), ...(periodY && { y: area.y, h: area.h }) };
}

/** What the drawing functions need, for one copy of the world. */
function stageFor(pen, view, frame) {
  const [width, height] = [view.w * view.scale, view.h * view.scale];
  // Coordinates count from the view's corner, since a canvas loses whole pixels on large ones.
  const toScreen = (x, y) => [(x - view.x) * view.scale, (y - view.y) * view.scale];
  const onScreen = ({ x, y, w, h }) => {
    const clip = (value, most) => Math.round(Math.max(-8, Math.min(value, most + 8)));
    const [[left, top], [right, bottom]] = [toScreen(x, y), toScreen(x + w, y + h)];
    const corner = [clip(left, width), clip(top, height)];
    return [...corner, Math.max(1, clip(right, width) - corner[0]), Math.max(1, clip(bottom, height) - corner[1])];
  };
  return { pen, view, toScreen, onScreen, frame };
}

function drawStage(state) {
  const { pen, width, height } = penFor(document.getElementById("stage"));
  const { frame, body: chosen } = state;
  const view = chooseView(state, width, height);
  const [stage, room] = [stageFor(pen, view, frame), roomAt(frame)];
  const copies = copiesOf(view, frame).map((copy) => stageFor(pen, copy, frame));
  if (!data.view) drawRuler(stage, width, height);

  pen.save();
  pen.rect(...stage.onScreen(visiblePart(view, frame)));
  pen.clip();
  for (const copy of copies) drawRoom(copy, room);
  const inOrder = [...bodies.filter((body) => body !== chosen).reverse(), chosen].filter(Boolean);
  const hasGhost = (body) => body.old && body.differsFrom !== null;
  const shaped = new Set(room.map((prop) => prop.body));
  for (const copy of copies) {
    for (const body of inOrder) {
      if (hasGhost(body)) drawPath(copy, body.old, GHOST, [4, 4]);
      if (body.new) drawPath(copy, body.new, body.color, []);
    }
  }
  for (const copy of copies) {
    for (const body of inOrder) {
      if (body.new && !shaped.has(body)) drawBody(copy, body.new, body.color, false);
      if (hasGhost(body)) drawBody(copy, body.old, GHOST, true);
    }
    if (chosen) drawRings(copy, chosen);
  }
  pen.restore();
  if (chosen) drawCaptions(stage, chosen);
}

function drawRoom({ pen, view, onScreen }, room) {
  const figures = [];
  for (const prop of room.filter((prop) => overlaps(prop, view))) {
    for (const piece of piecesOf(prop)) {
      const figure = { ...piece, x: prop.x + piece.x, y: prop.y + piece.y, prop };
      if (overlaps(figure, view)) figures.push(figure);
    }
  }
  for (const figure of figures.sort((one, other) => depthOf(one.role) - depthOf(other.role))) {
    const { role, isPixels, prop } = figure;
    const hasFace = role >= FACES_LEFT && !isPixels;
    // A border round each piece would cut a shape into stripes.
    const isPlain = prop.shape >= 0 && !hasFace;
    pen.fillStyle = pen.strokeStyle = prop.color ?? data.roleColors[role];
    pen.globalAlpha = isPlain ? 1 : role === SOLID || role === ACTOR ? 0.75 : 0.25;
    const [x, y, w, h] = onScreen(figure);
    pen.fillRect(x, y, w, h);
    pen.globalAlpha = 1;
    if (hasFace) pen.fillRect(...onScreen(faceOf(figure)));
    else if (!isPlain) pen.strokeRect(x + 0.5, y + 0.5, w - 1, h - 1);
  }
}

function faceOf({ x, y, w, h, role }) {
  const [across, down] = [Math.min(w, 2), Math.min(h, 2)];
  if (role === FACES_LEFT) return { x, y, w: across, h };
  if (role === FACES_RIGHT) return { x: x + w - across, y, w: across, h };
  return { x, y: role === FACES_UP ? y : y + h - down, w, h: down };
}

/** Lines with coordinates, which stand in for a room that is not known. */
function drawRuler({ pen, view, toScreen }, width, height) {
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(64 / view.scale)));
  pen.font = "11px system-ui, sans-serif";
  const line = (label, rect, x, y) => {
    pen.fillStyle = "#232839";
    pen.fillRect(...rect);
    pen.fillStyle = "#7a839e";
    pen.fillText(label, x, y);
  };
  for (let x = Math.ceil(view.x / step) * step; x < view.x + view.w; x += step) {
    const left = Math.round(toScreen(x, 0)[0]);
    line(x, [left, 0, 1, height], left + 4, height - 5);
  }
  for (let y = Math.ceil(view.y / step) * step; y < view.y + view.h; y += step) {
    const top = Math.round(toScreen(0, y)[1]);
    line(y, [0, top, width, 1], 4, top - 4);
  }
}

const centreOf = ({ x, y, w, h }) => [x + w / 2, y + h / 2];

const shortest = (step, period) => (period ? step - Math.round(step / period) * period : step);

/** The path so far is bright, and what is still to come is faint. */
function drawPath({ pen, view, toScreen, frame }, run, color, dashes) {
  const rowOf = (at) => Math.max(0, lastUpTo(run.from, at));
  const [now, periods] = [rowOf(frame), periodsAt(frame)];
  const parts = [
    [rowOf(frame - PATH_FRAMES), now, 0.9],
    [now, Math.min(rowOf(frame + PATH_FRAMES) + 1, run.from.length - 1), 0.35],
  ];
  pen.save();
  pen.strokeStyle = pen.fillStyle = color;
  pen.lineWidth = 1.5;
  pen.lineJoin = "round";
  pen.setLineDash(dashes);
  for (const [first, last, alpha] of run.from.length ? parts : []) {
    pen.globalAlpha = alpha;
    pen.beginPath();
    let before = null;
    for (let row = first; row <= last; row++) {
      const point = run.state[row] === GONE ? null : centreOf(run.box(row));
      if (point) {
        const [x, y] = toScreen(...point);
        const isNear = (step) => step.every((part) => Math.abs(part) <= LONGEST_STEP);
        const step = before && point.map((value, axis) => shortest(value - before[axis], periods[axis]));
        const followsGap = before && run.from[row] > run.to[row - 1] + 1;
        const end = followsGap ? point : step && isNear(step) ? [before[0] + step[0], before[1] + step[1]] : null;
        if (end) pen.lineTo(...toScreen(...end));
        // Over the seam, the line ends beyond it and a new one starts on the other side.
        if (end?.[0] !== point[0] || end[1] !== point[1]) pen.moveTo(x, y);
        if (view.scale >= 3) pen.fillRect(x - 1.5, y - 1.5, 3, 3);
      }
      before = point;
    }
    pen.stroke();
  }
  pen.restore();
}

function drawBody({ pen, onScreen, frame }, run, color, isGhost) {
  const box = run.boxAt(frame);
  if (!box) return;
  const [x, y, w, h] = onScreen(box);
  const strength = box.isFaint ? 0.35 : 1;
  pen.save();
  pen.fillStyle = pen.strokeStyle = color;
  pen.globalAlpha = (isGhost ? 0.18 : 0.9) * strength;
  pen.fillRect(x, y, w, h);
  pen.globalAlpha = strength;
  pen.lineWidth = 1.5;
  pen.setLineDash(isGhost ? [4, 3] : []);
  pen.strokeRect(x + 0.5, y + 0.5, w - 1, h - 1);
  pen.restore();
}

/** Rings the places of changed events, and of the events of this frame. */
function drawRings({ pen, toScreen, frame }, body) {
  for (const mark of body.marks.filter((mark) => Math.abs(mark.frame - frame) <= PATH_FRAMES)) {
    const box = (mark.changed || mark.frame === frame) && body[mark.run].lastSeen(mark.frame);
    if (!box) continue;
    pen.strokeStyle = mark.changed ? CHANGED : GHOST;
    pen.beginPath();
    pen.arc(...toScreen(...centreOf(box)), mark.major ? 6 : 3.5, 0, 2 * Math.PI);
    pen.stroke();
  }
}

/** Names the events of this frame. */
function drawCaptions({ pen, frame }, body) {
  pen.font = "12px system-ui, sans-serif";
  const marks = body.marks.filter((mark) => mark.frame === frame && (mark.run === "new" || mark.changed));
  marks.forEach((mark, line) => {
    const text = (mark.changed ? `${mark.run}: ` : "") + mark.what.replaceAll("`", "");
    pen.fillStyle = "#0f111ae0";
    pen.fillRect(10, 10 + 22 * line, pen.measureText(text).width + 12, 20);
    pen.fillStyle = mark.changed ? CHANGED : GHOST;
    pen.fillText(text, 16, 24 + 22 * line);
  });
}
