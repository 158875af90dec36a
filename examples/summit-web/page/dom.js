// What every part of the page needs. Text from a level is only ever set as text, never as HTML.

export const $ = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Leaves the same text alone, so that it can be selected while the game runs.
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

// Runs `action`, shows its message in `report` if the game refuses, and returns whether it worked.
export function attempt(report, action) {
  try {
    action();
    report.textContent = "";
    return true;
  } catch (error) {
    if (typeof error !== "string") throw error;
    report.textContent = error;
    return false;
  }
}
