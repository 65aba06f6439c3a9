// `node --import sabotage.js`: takes a guard out of the built product as it is loaded. SABOTAGE is [pattern, replacement].
import Module, { register } from "node:module";
import { isMainThread } from "node:worker_threads";

const [pattern, replacement] = JSON.parse(process.env.SABOTAGE);
const sabotaged = (source) => String(source).replace(new RegExp(pattern), replacement);

/** The scheduler is made of ES modules. */
export async function load(url, context, next) {
  const loaded = await next(url, context);
  return /\/dist\/[^/]+$/.test(url) && loaded.source ? { ...loaded, source: sabotaged(loaded.source) } : loaded;
}

if (isMainThread) {
  register(import.meta.url);
  // Next's build is CommonJS.
  const compile = Module.prototype._compile;
  Module.prototype._compile = function (source, file, ...rest) {
    return compile.call(this, file.includes("/.next/") ? sabotaged(source) : source, file, ...rest);
  };
}
