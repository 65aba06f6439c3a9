import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Providers } from "@/components/shell/providers";
import { readPreferences } from "./_server/preferences";
import "./globals.css";

export const metadata: Metadata = { title: { default: "Belfry", template: "%s · Belfry" }, robots: { index: false } };

export default async function Layout({ children }: { children: ReactNode }) {
  const preferences = await readPreferences();
  return (
    <html lang={preferences.locale} data-theme={preferences.theme}>
      <body>
        <Providers preferences={preferences} now={Date.now()}>
          {children}
        </Providers>
      </body>
    </html>
  );
}
