"use client";

import { useActionState } from "react";
import { setUp } from "@/app/actions/account";
import { useT } from "../shell/providers";
import { Button, ButtonLink } from "../ui/button";
import { InputField } from "../ui/field";
import { Notice } from "../ui/notice";
import { errorAt } from "../ui/use-action";
import { Doorway, useKeptValue } from "./doorway";

export function SetUp({ token }: { token?: string }) {
  const t = useT();
  const [refusal, submit, pending] = useActionState(setUp, undefined);
  const [email, password] = [useKeptValue(), useKeptValue()];
  const error = (path: string) => t.server(errorAt(refusal, path) ?? "");
  if (!token) {
    return (
      <Doorway title={t("Create the admin")}>
        <p>{t.server("This setup link is not valid, or has been used already.")}</p>
        <ButtonLink href="/sign-in">{t("Sign in")}</ButtonLink>
      </Doorway>
    );
  }
  return (
    <Doorway title={t("Create the admin")}>
      <p className="text-muted">{t("This account can run commands on this host. The link works only once.")}</p>
      <form action={submit} className="flex flex-col gap-4">
        <input type="hidden" name="token" value={token} />
        <InputField
          label={t("E-mail address")}
          error={error("email")}
          name="email"
          type="email"
          autoComplete="username"
          required
          autoFocus
          {...email}
        />
        <InputField
          label={t("Password")}
          hint={t("At least 8 characters.")}
          error={error("password")}
          name="password"
          type="password"
          autoComplete="new-password"
          required
          {...password}
        />
        {refusal?.errors.length === 0 && <Notice tone="bad">{t.server(refusal.detail)}</Notice>}
        <Button type="submit" look="primary" disabled={pending}>
          {t("Create the admin")}
        </Button>
      </form>
    </Doorway>
  );
}
