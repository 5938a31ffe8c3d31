// Installs the service worker, and tells the game when it can work offline or has been superseded.
const UPDATE_INTERVAL_MS = 60 * 60 * 1000;

// Gives the worker the files that the page has just downloaded, in a temporary cache, so that none is fetched twice.
async function handOver(downloaded) {
  const cache = await caches.open(`solitaire ${new URL(".", location.href).pathname} downloaded`);
  await Promise.all([...downloaded].map(([path, response]) => cache.put(path, response())));
}

export async function keepOffline(downloaded, notify) {
  try {
    const workers = navigator.serviceWorker;
    // The controlling worker may belong to another copy of the game in a parent folder, so check its address.
    let firstVisit = workers.controller?.scriptURL !== new URL("sw.js", location.href).href;
    if (firstVisit) await handOver(downloaded);
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    const ask = () => registration.active?.postMessage("stored?");
    let knownBuild;
    workers.onmessage = ({ data }) => {
      const { game, scripts } = window.shell.build;
      const running = data.files.includes(game) && data.files.includes(`${scripts}boot.js`);
      knownBuild ??= data.id;
      if (!running || data.id !== knownBuild) notify("update");
      else if (firstVisit) notify("offline");
      firstVisit = false;
    };
    workers.oncontrollerchange = ask;
    ask();

    let checked = -Infinity;
    const check = () => {
      if (document.hidden || Date.now() - checked < UPDATE_INTERVAL_MS) return;
      checked = Date.now();
      registration.update().catch(() => {});
    };
    document.addEventListener("visibilitychange", check);
    if (!firstVisit) check();
  } catch {
    // Plain HTTP and some private windows have no service workers. The game plays online.
  } finally {
    downloaded.clear();
  }
}
