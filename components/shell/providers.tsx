"use client";

import { createContext, type ReactNode, useContext, useEffect, useMemo, useState } from "react";
import { Toaster } from "sonner";
import { type Translator, translator } from "../i18n/translator";
import { type Preferences, remember } from "./preferences";

const PreferencesContext = createContext<Preferences>({ locale: "en", theme: "system", zone: "UTC" });
const NowContext = createContext(0);

export const usePreferences = (): Preferences => useContext(PreferencesContext);
export const useT = (): Translator => translator(usePreferences().locale);

/** The server's time, to the second. The viewer's clock may be wrong. */
export const useNow = (): number => useContext(NowContext);

function Clock({ start, children }: { start: number; children: ReactNode }) {
  const [now, setNow] = useState(start);
  useEffect(() => {
    const skew = start - Date.now();
    // A small difference is only the time that the page took to arrive.
    const tick = () => document.hidden || setNow(Date.now() + (Math.abs(skew) < 3000 ? 0 : skew));
    const timer = setInterval(tick, 1000);
    tick();
    return () => clearInterval(timer);
  }, [start]);
  return <NowContext value={now}>{children}</NowContext>;
}

export function Providers({
  preferences,
  now,
  children,
}: {
  preferences: Preferences;
  now: number;
  children: ReactNode;
}) {
  const { locale, theme } = preferences;
  const [zone, setZone] = useState(preferences.zone);
  useEffect(() => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    if (!timeZone || timeZone === "Etc/Unknown") return;
    remember("zone", timeZone);
    setZone(timeZone);
  }, []);
  const value = useMemo(() => ({ locale, theme, zone }), [locale, theme, zone]);
  return (
    <PreferencesContext value={value}>
      <Clock start={now}>{children}</Clock>
      <Toaster theme={theme} position="bottom-left" containerAriaLabel={translator(locale)("Messages")} />
    </PreferencesContext>
  );
}
