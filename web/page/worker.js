// Runs the WebAssembly solver, one request at a time. `web/build` puts the solver beside this file.

/** @type {Promise<WasmSolver> | undefined} */
let loading;

/**
 * @param {WebAssembly.Module} compiled
 * @returns {Promise<WasmSolver>}
 */
async function load(compiled) {
  const { default: create } = await import(new URL("solver.js", import.meta.url).href);
  /** @type {(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) => void} */
  const instantiateWasm = (imports, done) => done(new WebAssembly.Instance(compiled, imports));
  return create({ instantiateWasm });
}

addEventListener("message", async ({ data: { compiled, request } }) => {
  try {
    const solver = await (loading ??= load(compiled));
    const text = solver.stringToNewUTF8(request);
    const answer = solver.UTF8ToString(solver._ask(text) >>> 0);
    solver._free(text);
    postMessage({ answer, bytes: solver.HEAPU8.length });
  } catch (error) {
    const answer = { error: `the solver failed in this browser: ${error}`, unknown: true };
    postMessage({ answer: JSON.stringify(answer), bytes: Infinity });
  }
});
