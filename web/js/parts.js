// Fetches and installs the parts: the archives that are downloaded only when they are wanted. There is one for each
// language, and one each for Klondike's coach, the puzzles and FreeCell.
import { unzip } from "./unzip.js";

const { build } = window.shell;
const ASSETS = "/app/assets/assets";
const TIMEOUT_MS = 120_000;

export function install(pyodide, folder, files) {
  for (const [name, bytes] of files) {
    const path = `${folder}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
}

// A part's files, or null if they cannot be had.
export async function fetchPart(name) {
  const path = build.parts[name];
  // A file of the wrong length may be a damaged copy in the browser's cache, so a second try bypasses the cache.
  for (const cache of path ? ["default", "reload"] : []) {
    try {
      const reply = await fetch(path, { cache, signal: AbortSignal.timeout(TIMEOUT_MS) });
      const buffer = await reply.arrayBuffer();
      if (buffer.byteLength === build.sizes[path]) return await unzip(buffer);
    } catch {
      break;
    }
  }
  return null;
}

export function createParts(pyodide, importer) {
  const present = new Set();
  const pending = new Map();
  const add = (name, files) => {
    pending.delete(name);
    if (!files) return false;
    install(pyodide, ASSETS, files);
    if (files.has(`${name}/modules.marshal`)) importer.add_bundle(`${ASSETS}/${name}`);
    present.add(name);
    return true;
  };
  return {
    add,
    has: (name) => present.has(name),
    // Fetches the part if need be, and tells whether it is now here.
    async obtain(name) {
      if (present.has(name)) return true;
      if (!pending.has(name)) pending.set(name, fetchPart(name).then((files) => add(name, files)));
      return pending.get(name);
    },
  };
}
