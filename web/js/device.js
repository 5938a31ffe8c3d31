// Describes the device to the game, asks for persistent storage, and installs the game as an app.
import * as storage from "./storage.js";

export function describeDevice() {
  const { userAgent, maxTouchPoints, standalone, languages } = navigator;
  // An iPad's user agent says Macintosh, so its touch screen is what tells it from a Mac.
  const isIos = /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  // Other browsers' user agents also say "Safari", but only Safari's has "Version/".
  const isMacSafari = /Macintosh.*Version\/.*Safari/.test(userAgent);
  const isInstalled = standalone || matchMedia("(display-mode: standalone)").matches;
  return { languages, erasesUnvisitedData: (isIos || isMacSafari) && !isInstalled };
}

// Asks the browser not to evict the saves. Firefox shows the player a prompt for this, so it is asked only once.
export function keepStorage() {
  if (storage.read(storage.ASKED_TO_PERSIST) || !storage.write(storage.ASKED_TO_PERSIST, "true")) return;
  navigator.storage?.persist?.().catch(() => {});
}

export const canInstall = () => Boolean(window.shell.installOffer);

export function install() {
  // The browser's offer can be used once.
  const offer = window.shell.installOffer;
  window.shell.installOffer = null;
  offer?.prompt().catch(() => {});
}
