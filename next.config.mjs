/** @type {import("next").NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // `npm run typecheck` does this, for the whole project.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: [
    "mariadb",
    "rate-limiter-flexible",
    "@prisma/adapter-mariadb",
    "@prisma/adapter-better-sqlite3",
  ],
  experimental: { serverActions: { bodySizeLimit: "4mb" } },
};
