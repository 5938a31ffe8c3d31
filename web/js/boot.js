// Loads Python, pygame and the game, then hands over to main.py.
import { createBridge } from "./bridge.js";
import { downloaded, loadRuntime, unpacked } from "./loader.js";
import { keepOffline } from "./offline.js";
import { keepSnapshot } from "./snapshot.js";

const { build, progress } = window.shell;

function install(pyodide, folder, files) {
  for (const [name, bytes] of files) {
    const path = `${folder}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
}

const archives = Promise.all([unpacked(build.pygame), unpacked(build.game)]);
const runtime = await loadRuntime(archives);
const [pygame, game] = await archives;
const { pyodide } = runtime;
progress(0.9, "Shuffling");
const packages = "/lib/python3.13/site-packages";
install(pyodide, packages, pygame);
install(pyodide, "/app", game);
for (const name of pygame.keys()) {
  // Left to Python's import, it would be compiled synchronously, which some browsers refuse.
  if (name.endsWith(".so")) await pyodide._api.loadDynlib(`${packages}/${name}`);
}
progress(0.95, "Dealing");

const bridge = createBridge(pyodide, async () => {
  await keepOffline(downloaded, bridge.notify);
  if (runtime.newSnapshot) await keepSnapshot(runtime.newSnapshot);
  delete runtime.newSnapshot;
});
pyodide._api.on_fatal = window.shell.fail;
pyodide.registerJsModule("bridge", bridge);
pyodide.runPython("import gc, sys; gc.disable(); sys.path.insert(0, '/app/assets'); import main; main.main()");
