/** @type {import("next").NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  serverExternalPackages: ["better-sqlite3"],
  // `npm run check` runs tsc; a user's first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
};
