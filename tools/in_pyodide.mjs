// Runs a Python script in Pyodide: node in_pyodide.mjs STDLIB_ZIP FOLDER SCRIPT [ARGUMENT...]
// The script sees FOLDER as /work, and starts there.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdLibURL, folder, script, ...rest] = process.argv.slice(2);
try {
  // PYTHONNODEBUGRANGES leaves column numbers out of the bytecode. They only serve to underline source code in a
  // traceback, and the site ships no source.
  const env = { PYGAME_HIDE_SUPPORT_PROMPT: "1", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.mountNodeFS("/work", folder);
  pyodide.FS.chdir("/work");
  pyodide.runPython(`import sys; sys.dont_write_bytecode = True; sys.argv = ${JSON.stringify([script, ...rest])}`);
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
