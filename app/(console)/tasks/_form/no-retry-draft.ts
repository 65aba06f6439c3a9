// The failures that are not retried, as the form holds them for a task or a step.
import type { NoRetryOn } from "@/lib/core/runs/no-retry";
import { readList, writeList } from "./list-text";
import { optional, toNumber } from "./typed";

export const toNoRetryDraft = ({ exitCodes = [], httpStatus = "", errors = [] }: NoRetryOn = {}) => ({
  exitCodes: exitCodes.join(", "),
  httpStatus,
  errors: writeList(errors),
});

/** Only the field that the form shows for this type of action counts. */
export function fromNoRetryDraft({ exitCodes, httpStatus, errors }: ReturnType<typeof toNoRetryDraft>, type: string) {
  if (type === "http") return optional(httpStatus) && { httpStatus };
  if (type === "shell")
    return optional(exitCodes) && { exitCodes: readList(exitCodes.replace(/\s/g, ",")).map(toNumber) };
  return type === "module" || type === "worker" ? optional(errors) && { errors: readList(errors) } : undefined;
}
