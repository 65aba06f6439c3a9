"use client";

import { type FormEvent, useState } from "react";
import { dropToken, makeToken } from "@/app/actions/settings";
import type { ApiToken } from "@/lib/auth/tokens";
import { useT } from "../shell/providers";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Dialog } from "../ui/dialog";
import { InputField } from "../ui/field";
import { Notice } from "../ui/notice";
import { Ago } from "../ui/time";
import { type Refusal, useAction } from "../ui/use-action";

export function Tokens({ tokens }: { tokens: ApiToken[] }) {
  const t = useT();
  const { act, pending, router } = useAction();
  const [name, setName] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const [made, setMade] = useState<string>();
  const [doomed, doom] = useState<ApiToken>();

  function reset(token?: string): void {
    setMade(token);
    setName("");
    setRefusal(undefined);
    doom(undefined);
    router.refresh();
  }
  function submit(event: FormEvent): void {
    event.preventDefault();
    act(() => makeToken(name), reset, setRefusal);
  }

  return (
    <Card title={t("API tokens")}>
      <p className="text-muted">
        {t("For the REST API, the client and the command line. A token can do all that you can do to tasks and runs.")}
      </p>
      <form onSubmit={submit} className="flex items-start gap-2">
        <InputField
          label={t("Token name")}
          className="flex-1"
          error={refusal && t.server(refusal.errors[0]?.message ?? refusal.detail)}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" className="mt-6" disabled={pending}>
          {t("Create a token")}
        </Button>
      </form>
      {made && (
        <Notice tone="info">
          <InputField
            label={t("Your new token")}
            hint={t("Copy it now. Only its hash is kept, so it cannot be shown again.")}
            readOnly
            autoFocus
            value={made}
            onFocus={({ target }) => target.select()}
          />
        </Notice>
      )}
      {tokens.length > 0 && (
        <ul className="divide-y rounded-md border">
          {tokens.map((token) => (
            <li key={token.id} className="flex items-center gap-4 px-3 py-2">
              <div className="min-w-0 flex-1">
                <p className="truncate font-medium">{token.name}</p>
                <p className="text-muted text-xs">
                  <code>…{token.hint}</code> ·{" "}
                  {token.lastUsedAt ? (
                    <>
                      {t("Last used")} <Ago at={token.lastUsedAt} />
                    </>
                  ) : (
                    t("Never used")
                  )}
                </p>
              </div>
              <Button aria-label={t("Revoke {name}", { name: token.name })} onClick={() => doom(token)}>
                {t("Revoke")}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {doomed && (
        <Dialog
          title={t("Revoke {name}", { name: doomed.name })}
          description={t("Programs that use this token are refused from then on.")}
          confirm={t("Revoke")}
          danger
          disabled={pending}
          onConfirm={() =>
            act(
              () => dropToken(doomed.id),
              () => reset(),
            )
          }
          onClose={() => doom(undefined)}
        />
      )}
    </Card>
  );
}
