// A copy of Python's memory from just after it started, made on this device, which spares later visits that work.
// It holds nothing of the game or the player. It is private Pyodide API, so any failure retires it.
const { build } = window.shell;
const CACHE = `solitaire-snapshot ${new URL(".", location.href).pathname}`;
const KEY = `${build.pyodide}${build.stdlib}.snapshot`;
const RETIRED = "retired";

async function digest(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
}

async function store(bytes, checksum) {
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).put(KEY, new Response(bytes, { headers: { checksum } }));
}

// The snapshot if there is a sound one, and otherwise whether one is worth making.
export async function findSnapshot() {
  try {
    const stored = await caches.match(KEY, { cacheName: CACHE });
    if (!stored) return { wanted: true };
    if (stored.headers.get("checksum") === RETIRED) return {};
    const bytes = new Uint8Array(await stored.arrayBuffer());
    return (await digest(bytes)) === stored.headers.get("checksum") ? { bytes } : { wanted: true };
  } catch {
    return {};
  }
}

export async function keepSnapshot(bytes) {
  try {
    // Saved games matter more than a quick start.
    const { quota, usage } = await navigator.storage.estimate();
    if (quota - usage > 4 * bytes.length) await store(bytes, await digest(bytes));
  } catch {
    // The next visit starts the slow way.
  }
}

// Whatever goes wrong from here on, the next start is without the snapshot; during loading, at once.
export function guardSnapshot() {
  window.shell.rescue = async (showFailure) => {
    const retired = await store("", RETIRED).then(() => true, () => caches.delete(CACHE).catch(() => false));
    if (retired && document.documentElement.dataset.state === "loading") location.reload();
    else showFailure();
  };
}
