// All that game/host/browser.py can ask of the page, and the queue of events that goes back.
import { canInstall, describeDevice, install, keepStorage } from "./device.js";
import { catchBack, noteGesture, passBack, setLink, watchHistory } from "./history.js";
import { forwardInput } from "./input.js";
import { setCursor, updateMirror } from "./mirror.js";
import { measure, picture, present, watchScreen } from "./screen.js";
import { addSound, allowSound, canPlay, dropSoundContext, hasSound, playSound } from "./sound.js";
import { announce } from "./status.js";
import * as storage from "./storage.js";
import { chooseFile, paste, saveFile, share } from "./transfer.js";

const NEXT_FRAME = -1;
const FOREVER = -2;

function createQueue() {
  const events = [];
  let resume, frame, timer;
  const take = () => JSON.stringify(events.splice(0));
  const wake = () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    resume?.();
    resume = frame = undefined;
  };
  const isMove = (event) => event?.phase === "move";
  return {
    take,
    send(event) {
      if (isMove(event) && isMove(events.at(-1)) && events.at(-1).id === event.id) events.pop();
      events.push(event);
      // If a frame is already requested, a pointer move waits for it. Any other event wakes the game at once.
      if (!isMove(event) || !frame) wake();
    },
    wait: (milliseconds) =>
      new Promise((resolve) => {
        if (events.length || milliseconds === 0) return resolve();
        resume = resolve;
        if (milliseconds === NEXT_FRAME) frame = requestAnimationFrame(wake);
        else if (milliseconds !== FOREVER) timer = setTimeout(wake, milliseconds);
      }),
  };
}

export function createBridge(pyodide, parts, whenReady) {
  const { name, home } = window.shell.build;
  const { send, take, wait } = createQueue();
  const page = document.documentElement;
  const notify = (kind, detail = "") => send({ type: "news", kind, detail });
  const awaitedParts = new Set();
  let answerNow, chosenFile;

  const isRunning = () => page.dataset.state === "ready" && !window.shell.hasFailed();

  // The game handles a tap or a key before this handler returns, because Safari allows sound, the clipboard and a file
  // dialog only during the gesture itself.
  function sendInput(event) {
    send(event);
    if (!isRunning() || !(event.phase === "up" || event.type === "key" || event.type === "activate")) return;
    allowSound();
    answerNow();
    // Browsers do not count Escape as a gesture.
    if (event.name !== "Escape") noteGesture();
  }

  function reportVisibility(shown) {
    send({ type: "visibility", shown });
    // Safari may clear a hidden page's canvas, and sends no event when it does.
    if (shown) send({ type: "exposed" });
    else dropSoundContext();
    if (!isRunning()) return;
    // A page that is closing runs no further task, so the game must save within this one.
    if (!shown) answerNow();
    if (shown) storage.remove(storage.PICTURE);
    else storage.write(storage.PICTURE, picture());
  }

  // Tells whether a part is loaded, and starts to fetch it if not. The game may call this repeatedly: there is only one
  // fetch at a time, and one event reports its success or failure.
  function hasPart(part) {
    if (parts.has(part)) return true;
    if (!awaitedParts.has(part)) {
      awaitedParts.add(part);
      parts.obtain(part).then((came) => {
        awaitedParts.delete(part);
        if (came) send({ type: "part-loaded", part });
        else notify("not-fetched", part);
      });
    }
    return false;
  }

  forwardInput(sendInput);
  watchScreen(send);
  watchHistory(send);
  storage.watchStorage(send);
  storage.remove(storage.PICTURE);
  document.addEventListener("visibilitychange", () => reportVisibility(!document.hidden));
  addEventListener("pagehide", () => document.hidden || reportVisibility(false));
  addEventListener("pageshow", () => reportVisibility(!document.hidden));
  if (document.hidden) reportVisibility(false);

  return {
    wait,
    take,
    notify,
    announce,
    setCursor,
    canPlay,
    hasSound,
    playSound,
    hasPart,
    keepStorage,
    canInstall,
    install,
    setLink,
    catchBack,
    passBack,
    read: storage.read,
    write: (key, bytes) => storage.write(key, new TextDecoder().decode(bytes.toJs())),
    remove: storage.remove,
    keys: () => JSON.stringify(storage.keys()),
    measure: () => JSON.stringify(measure()),
    fail: window.shell.fail,
    onUrgent: (callback) => (answerNow = callback),
    present: (...frameAndRect) => present(pyodide._module.HEAPU8.buffer, ...frameAndRect),
    mirror(update) {
      const first = page.dataset.state === "loading" && !window.shell.hasFailed();
      if (first) page.dataset.state = "ready";
      updateMirror(JSON.parse(update));
      // The timer lets the first frame be painted before anything more is fetched.
      if (first) setTimeout(whenReady);
    },
    addSound: (name, samples, rate) => addSound(name, samples.toJs(), rate),
    describe: () =>
      JSON.stringify({ ...describeDevice(), name, home, link: location.search, address: new URL(".", location.href) }),
    showLanguage: window.shell.showLanguage,
    goHome: () => location.assign(home),
    now: () => performance.now() / 1000,
    localDate: () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10),
    setColour: (colour) => (document.querySelector("meta[name=theme-color]").content = colour),
    share: (text) => void share(text, notify),
    paste: () => void paste((text) => send({ type: "paste", text }), () => notify("not-pasted")),
    saveFile: (file, text) => void saveFile(file, text, notify),
    chooseFile(limit) {
      const chosen = (buffer) => {
        chosenFile = buffer;
        send({ type: "file" });
      };
      chooseFile(limit, chosen, () => notify("unreadable"));
    },
    chosenFile: () => chosenFile,
    showLicences: () => void open("licences.txt", "_blank", "noopener"),
    restart: () => location.reload(),
  };
}
