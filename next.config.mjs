import { join } from "node:path";

const core = join(import.meta.dirname, "lib/core/");

/**
 * Tells webpack that no declaration in lib/core has side effects. A page that takes one constant from a file then
 * leaves that file's schemas, and zod, on the server.
 */
function dropUnusedCore(compiler) {
  compiler.hooks.normalModuleFactory.tap("core", (factory) =>
    factory.hooks.parser.for("javascript/auto").tap("core", (parser) => {
      for (const kind of ["Call", "New", "Object", "Array", "Member", "Binary", "TaggedTemplate"])
        parser.hooks.isPure
          .for(`${kind}Expression`)
          .tap("core", () => parser.state.module.resource.startsWith(core) || undefined);
    }),
  );
}

const SERVER_PACKAGES = [
  "mysql2",
  "nodemailer",
  "prom-client",
  "undici",
  "rate-limiter-flexible",
  "@prisma/adapter-better-sqlite3",
];

/** Tracing is slow, so it skips what is installed beside Belfry anyway, and what only images need. */
const UNTRACED = `**/node_modules/{${SERVER_PACKAGES},pino,pino-pretty,sharp,@img}/**`;

/** @type {import("next").NextConfig} */
export default {
  // For its traces: see scripts/web-runtime.mjs.
  output: "standalone",
  outputFileTracingRoot: import.meta.dirname,
  outputFileTracingExcludes: { "*": [UNTRACED] },
  poweredByHeader: false,
  devIndicators: false,
  webpack(config, { isServer, dev }) {
    // Most builds are the first in their folder, and the cache takes seconds to write.
    if (!dev) config.cache = false;
    if (isServer) return config;
    config.plugins.push(dropUnusedCore);
    config.module.rules.push({ include: core, sideEffects: false });
    return config;
  },
  images: { unoptimized: true },
  // `npm run typecheck` does this, for the whole project.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: SERVER_PACKAGES,
  // A browser asks for this when the page's own icon, which Next streams, has not come yet.
  rewrites: async () => [{ source: "/favicon.ico", destination: "/icon.svg" }],
  experimental: {
    serverActions: { bodySizeLimit: "4mb" },
    // A page is loaded at its first visit, which keeps the start short.
    preloadEntriesOnStart: false,
  },
};
