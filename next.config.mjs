/** @type {import("next").NextConfig} */
export default {
  poweredByHeader: false,
  // A confirm's redirect would be zipped, unzipped and zipped again inside the server. A proxy in front can compress.
  compress: false,
  devIndicators: false,
  serverExternalPackages: ["better-sqlite3", "imapflow", "nodemailer", "stripe"],
  // `npm run check` runs tsc; a user's first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
};
