// The solver in this browser. Each request has a worker to itself, as a search stops only with it.

import { limits } from "./limits.js";

/** An unwanted search may end by itself in this time, which spares starting a new worker. */
const GRACE_MS = 150;
const MOST_IDLE = 3;
/** WebAssembly never gives memory back, so a worker that has grown past this is ended. */
const MOST_IDLE_BYTES = 128 * 2 ** 20;

const NOT_LOADED = { error: "the solver could not be loaded into this browser", unknown: true };

/** @type {Worker[]} */
const idle = [];
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

const address = () => new URL("worker.js", import.meta.url).href;
const policy = window.trustedTypes?.createPolicy("worker", { createScriptURL: address });

async function compile() {
  const response = await fetch(new URL("solver.wasm", import.meta.url));
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {{question?: object, file?: {name: string, source: string}}} asked
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function askWorker(asked, signal) {
  const compiled = await (compiling ??= compile()).catch(() => (compiling = undefined));
  if (!compiled) return NOT_LOADED;
  if (signal?.aborted) return { error: "it is no longer wanted" };
  const worker =
    idle.pop() ?? new Worker(policy?.createScriptURL("") ?? address(), { type: "module" });
  return new Promise((resolve) => {
    let ending = 0;
    /** @type {(answer: object, isReusable: boolean) => void} */
    const finish = (answer, isReusable) => {
      clearTimeout(ending);
      signal?.removeEventListener("abort", stop);
      if (isReusable && idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
      resolve(answer);
    };
    const stop = () => (ending = setTimeout(finish, GRACE_MS, { error: "it was stopped" }, false));
    signal?.addEventListener("abort", stop);
    worker.onmessage = ({ data }) => finish(JSON.parse(data.answer), data.bytes <= MOST_IDLE_BYTES);
    worker.onerror = () => finish(NOT_LOADED, false);
    worker.postMessage({ compiled, request: JSON.stringify({ ...asked, ...limits() }) });
  });
}
