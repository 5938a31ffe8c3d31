// The one live region. VoiceOver hears nothing from outside a modal dialog, so it goes inside while one is open.
export const status = document.getElementById("status");
const home = status.parentElement;
// A screen reader must have met a live region before it will report a change in it.
const SETTLE_MS = 150;
let held = null;
let settling;

export function announce(text) {
  if (held) held.push(text);
  // A live region is silent when it is given the text that it already has.
  else status.textContent = status.textContent === text ? `${text}\u00a0` : text;
}

function release() {
  const text = held.join(" ");
  held = null;
  if (text) announce(text);
}

export function keepStatusIn(dialog) {
  const parent = dialog ?? home;
  if (status.parentElement === parent) return;
  status.textContent = "";
  parent.append(status);
  held ??= [];
  clearTimeout(settling);
  settling = setTimeout(release, SETTLE_MS);
}
