// What the game may know of the device, and installing it there.
export function describeDevice() {
  const { userAgent, maxTouchPoints, standalone, languages } = navigator;
  // An iPad calls itself a Mac.
  const isIos = /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  // Other browsers name Safari too, but give no version of it.
  const isMacSafari = /Macintosh.*Version\/.*Safari/.test(userAgent);
  const isInstalled = standalone || matchMedia("(display-mode: standalone)").matches;
  return { languages, erasesUnvisitedData: (isIos || isMacSafari) && !isInstalled };
}

export const keepStorage = () => void navigator.storage?.persist?.().catch(() => {});

export const canInstall = () => Boolean(window.shell.installOffer);

export function install() {
  // The browser's offer can be used once.
  const offer = window.shell.installOffer;
  window.shell.installOffer = null;
  offer?.prompt().catch(() => {});
}
