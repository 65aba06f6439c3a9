// What Belfry asks an OpenID Connect provider itself. The sign-in library does the rest, and verifies the ID token.

import { decodeJwt } from "jose";
import { z } from "zod";
import { groupsIn } from "@/lib/core/access/groups";
import { SignOnRefusal } from "@/lib/core/access/sign-on";
import { SECOND } from "@/lib/core/limits";
import { messageOf } from "@/lib/core/text/error";
import type { Settings } from "@/lib/platform/config/settings";
import { digestOf } from "@/lib/platform/crypto/digest";
import { addressSchema } from "@/lib/usecases/people/accounts";
import type { Identity } from "./admit";

const TIMEOUT_MS = 10 * SECOND;

export type Provider = NonNullable<Settings["signOn"]>;

async function ask(url: string, headers = {}): Promise<unknown> {
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

const unreachable = (error: unknown): never => {
  throw new SignOnRefusal("sign_on_unreachable", { cause: messageOf(Object(error).cause ?? error) });
};

const discoverySchema = z.object({
  issuer: z.string(),
  token_endpoint: z.url(),
  userinfo_endpoint: z.url().optional(),
  scopes_supported: z.array(z.string()).default([]),
  token_endpoint_auth_methods_supported: z.array(z.string()).default(["client_secret_basic"]),
});

/** People leave out, or add, the slash at the end of an issuer. */
const bare = (issuer: string) => issuer.replace(/\/$/, "");

/** Asked at every sign-in and never at the start, so that a provider that is down holds up nothing else. */
export async function discover({ issuer }: Provider) {
  const url = `${bare(issuer)}/.well-known/openid-configuration`;
  const found = await ask(url).then(discoverySchema.parse).catch(unreachable);
  if (bare(found.issuer) !== bare(issuer))
    throw new SignOnRefusal("sign_on_issuer", { expected: issuer, found: found.issuer });
  return { ...found, url };
}
export type Discovery = Awaited<ReturnType<typeof discover>>;

const claimsSchema = z.record(z.string(), z.unknown());

/** Not verified. */
const claimsOf = (idToken: string) => claimsSchema.parse(decodeJwt(idToken));

/** The library checks these too, but does not say which of them was wrong. */
export function refuseForeignToken(idToken: string | undefined, { issuer }: Discovery, { clientId }: Provider): void {
  if (!idToken) throw new SignOnRefusal("sign_on_token", { cause: "no ID token" });
  const { iss, aud } = claimsOf(idToken);
  if (iss !== issuer) throw new SignOnRefusal("sign_on_issuer", { expected: issuer, found: iss });
  if (![aud].flat().includes(clientId)) throw new SignOnRefusal("sign_on_audience", { expected: clientId, found: aud });
}

/** From a verified ID token. Many providers give the address or the groups only when they are asked for them. */
export async function identityOf(
  tokens: { idToken?: string; accessToken?: string },
  discovery: Discovery,
  { groupsClaim }: Provider,
): Promise<Identity> {
  const signed = claimsOf(tokens.idToken ?? "");
  if (!signed.sub) throw new SignOnRefusal("sign_on_token", { cause: "no subject" });
  const url = signed.email && groupsIn(signed, groupsClaim) ? undefined : discovery.userinfo_endpoint;
  const asked = url
    ? await ask(url, { authorization: `Bearer ${tokens.accessToken}` })
        .then(claimsSchema.parse)
        .catch(unreachable)
    : signed;
  if (asked.sub !== signed.sub) throw new SignOnRefusal("sign_on_token", { cause: "user info of another subject" });
  // An address and the word that it is verified must come from one place.
  const { email, email_verified: verified } = signed.email ? signed : asked;
  const address = addressSchema.safeParse(email);
  if (!address.success) throw new SignOnRefusal("sign_on_no_address", { claims: Object.keys({ ...signed, ...asked }) });
  return {
    subject: digestOf(`${discovery.issuer} ${signed.sub}`),
    email: address.data,
    // Amazon Cognito sends it as text.
    isVerified: verified === true || verified === "true",
    groups: groupsIn(signed, groupsClaim) ?? groupsIn(asked, groupsClaim),
  };
}
