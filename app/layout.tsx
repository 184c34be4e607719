// The document around every page: fonts, theme and passing messages.
import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Ready } from "@/components/shell/ready";
import { THEME_COOKIE, themeNamed } from "@/components/shell/theme";
import { Toaster } from "@/components/ui/toast";
import "./theme.css";

export const metadata: Metadata = { title: { default: "Tieout", template: "%s · Tieout" } };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const theme = themeNamed((await cookies()).get(THEME_COOKIE)?.value);
  return (
    <html lang="en" data-theme={theme} className={`${GeistSans.variable} ${GeistMono.variable}`}>
      <body>
        {children}
        <Toaster />
        <Ready />
      </body>
    </html>
  );
}
