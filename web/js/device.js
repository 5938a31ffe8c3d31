// What the game may know of the device, and installing it there.
import * as storage from "./storage.js";

export function describeDevice() {
  const { userAgent, maxTouchPoints, standalone, languages } = navigator;
  // An iPad calls itself a Mac.
  const isIos = /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  // Other browsers name Safari too, but give no version of it.
  const isMacSafari = /Macintosh.*Version\/.*Safari/.test(userAgent);
  const isInstalled = standalone || matchMedia("(display-mode: standalone)").matches;
  return { languages, erasesUnvisitedData: (isIos || isMacSafari) && !isInstalled };
}

// Firefox puts this question to the player, so it is asked only once, whatever the answer.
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
