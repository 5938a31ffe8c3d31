// The page's only ARIA live region, through which screen readers announce what happens. VoiceOver ignores anything
// outside a modal dialog, so the region is moved into the dialog while one is open.
export const status = document.getElementById("status");
const home = status.parentElement;
// After the region moves, announcements wait this long. A screen reader misses changes until it has noticed the region.
const SETTLE_MS = 150;
let held = null;
let settling;

export function announce(text) {
  if (held) held.push(text);
  // A live region announces only changes, so a repeated text gets a no-break space to make it differ.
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
