// The presets, and a control for each setting that the controller lists.
import { Playground } from "./summit.js";
import { $, attempt, element } from "./dom.js";

const FIRST_GROUP = "run";

export function connectTuning(game) {
  const [presets, report] = [$("#presets"), $("#tuning-error")];
  let group = FIRST_GROUP;

  const settings = () =>
    game.settings().map((line) => {
      const [name, kind, value] = line.split(" ");
      return { name, kind, value, group: name.split(".")[0] };
    });
  const defaults = new Map(settings().map(({ name, value }) => [name, value]));

  function change(name, value) {
    const isTaken = attempt(report, () => game.set(name, value));
    presets.value = game.preset() ?? "";
    return isTaken;
  }

  function show() {
    const shown = settings().filter((setting) => setting.group === group);
    $("#settings").replaceChildren(...shown.map((one) => row(one, defaults.get(one.name), change)));
    for (const button of $("#groups").children) button.ariaPressed = button.value === group;
    presets.value = game.preset() ?? "";
    report.textContent = "";
  }

  for (const name of new Set(settings().map((setting) => setting.group))) {
    const onclick = () => {
      group = name;
      show();
    };
    $("#groups").append(element("button", { value: name, onclick }, name.replaceAll("_", " ")));
  }
  presets.append(...Playground.presets().map((name) => new Option(name)));
  presets.append(element("option", { value: "", disabled: true }, "your own"));
  presets.onchange = () => attempt(report, () => game.set_preset(presets.value)) && show();
  show();
}

function row({ name, kind, value }, usual, change) {
  const words = name.split(".").at(-1).replaceAll("_", " ");
  const line = element("div", { className: "setting" }, element("label", { htmlFor: name }, words));
  if (kind === "switch") {
    const onchange = ({ target }) => change(name, String(target.checked));
    line.prepend(element("input", { id: name, type: "checkbox", checked: value === "true", onchange }));
    return line;
  }
  // The slider covers what is worth trying, and the box takes any value.
  const max = Math.ceil(3 * Math.max(usual, value, 1));
  const step = kind === "count" || max > 30 ? 1 : 0.05;
  const slider = element("input", { type: "range", ariaLabel: words, min: 0, max, step, value });
  const box = element("input", { id: name, type: "number", step: kind === "count" ? 1 : "any", value });
  const take = (from, to) => () => {
    to.value = from.value;
    box.ariaInvalid = !change(name, from.value);
  };
  slider.oninput = take(slider, box);
  box.oninput = take(box, slider);
  line.append(slider, box);
  return line;
}
