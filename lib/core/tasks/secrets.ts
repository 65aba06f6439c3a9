// References to secrets, as a task has them.

import { z } from "zod";
import { templatedTexts } from "../templates/places";
import type { Localizable, Message } from "../text/message";
import { issue, msg } from "../text/message";
import type { Action } from "./action";

const NAME = String.raw`\w[\w.-]{0,127}`;
const REFERENCE = new RegExp(String.raw`\{\{ *secret\.(${NAME}) *\}\}`, "g");

export const secretName = () => z.string().regex(new RegExp(`^${NAME}$`), issue("bad_secret_name"));

export const namesIn = (text: string): string[] =>
  text.includes("{{") ? [...text.matchAll(REFERENCE)].map(([, name = ""]) => name) : [];

/** `fill` is also told where in the text the reference starts. */
export const replaceReferences = (text: string, fill: (name: string, from: number) => string): string =>
  text.replace(REFERENCE, (_, name, at) => fill(name, at));

const textsWithSecrets = (action: Action) => templatedTexts(action).map(([, text]) => text);

/** The secrets that an action is given. */
export const secretsIn = (action: Action): string[] => [...new Set(textsWithSecrets(action).flatMap(namesIn))];

export const missingSecret = (name: string): Message => msg("no_secret_named", { name });

export function secretWarnings(action: Action, exists: (name: string) => boolean): Localizable[] {
  const misplaced = action.type === "shell" && namesIn(action.command + (action.stdin ?? "")).length > 0;
  const misspelt = textsWithSecrets(action).some((text) => /\{\{ *secrets\./.test(text));
  return [
    ...secretsIn(action).flatMap((name) => (exists(name) ? [] : missingSecret(name))),
    misplaced && msg("secret_in_command"),
    misspelt && msg("misspelt_secret"),
  ].filter((warning) => warning !== false);
}
