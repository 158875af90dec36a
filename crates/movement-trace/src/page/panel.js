// The summary and the tables of values. Names and values only ever become text nodes.

/** How many bodies get a table. The chosen one always does. */
const MOST_TABLES = 12;

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** A sentence, with the parts between backticks as code. */
const prose = (text) => text.trim().split("`").map((part, index) => (index % 2 ? element("code", part) : part));

/** Fills in the summary, and returns its buttons with their frames. `go` shows a frame of a body. */
function buildSummary(go) {
  const buttons = [];
  (data.summary ?? []).forEach(({ text, frame, body }, index) => {
    const line = element(index === 0 ? "h1" : frame === null ? "p" : "button", ...prose(text));
    if (frame !== null) {
      line.addEventListener("click", () => go(frame, bodies[body]));
      buttons.push({ line, frame });
    }
    document.getElementById("summary").append(line);
  });
  return buttons;
}

/** The rows of a body's table in one run. */
function valuesOf(run, frame) {
  const row = run?.row(frame) ?? -1;
  if (row < 0) {
    const isOutside = run && !(frame >= run.from[0] && frame <= run.to.at(-1));
    return new Map([["body", !run ? "not followed" : isOutside ? "not recorded" : "not in the snapshot"]]);
  }
  const values = new Map([["body", ["gone", "enabled", "disabled"][run.state[row]]]]);
  if (run.state[row] !== GONE) {
    for (const axis of ["x", "y"]) {
      const remainder = run.value(`remainder_${axis}`, row);
      values.set(axis, run[axis][row] + (remainder === "0" ? "" : remainder.startsWith("-") ? remainder : `+${remainder}`));
    }
    if (run.w[row]) values.set("hitbox", `${run.w[row]}x${run.h[row]}`);
  }
  return values;
}

function tableOf(body, frame) {
  const runs = isComparison ? [body.old, body.new] : [body.new];
  const rows = runs.map((run) => run?.row(frame) ?? -1);
  const fixed = runs.map((run) => valuesOf(run, frame));
  const isUsual = fixed.every((values) => values.get("body") === "enabled");
  const lines = [...(isUsual ? [] : ["body"]), "x", "y", "hitbox"].map((name) => [name, fixed.map((values) => values.get(name))]);
  const names = new Set(runs.flatMap((run) => [...(run?.fields.keys() ?? [])]));
  // Events come last, since they change the height of their row.
  for (const name of ["remainder_x", "remainder_y", "events"]) names.delete(name);
  for (const name of [...names, "events"]) {
    lines.push([name, runs.map((run, side) => (rows[side] < 0 ? null : run.value(name, rows[side])))]);
  }

  const title = element("th", body.name);
  title.style.color = body.color;
  const heads = (isComparison ? ["old", "new"] : [""]).map((text) => element("th", text));
  const cells = lines.map(([name, values]) => {
    const line = element("tr", element("th", name), ...values.map((value) => element("td", value ?? "")));
    line.classList.toggle("differs", isComparison && !rows.includes(-1) && values[0] !== values[1]);
    return line;
  });
  return element("table", element("thead", element("tr", title, ...heads)), element("tbody", ...cells));
}

function drawValues({ frame, body }) {
  const shown = [body, ...bodies.slice(0, MOST_TABLES).filter((other) => other !== body)].filter(Boolean);
  document.getElementById("values").replaceChildren(...shown.map((body) => tableOf(body, frame)));
}
