import type { Outcome } from "@/components/ui/use-action";
import { Problem } from "@/lib/core/problem";
import { currentUser } from "./access";
import { openContext, type WebContext } from "./context";
import { toProblem } from "./failure";

/** Checks no access: for signing in and setting up. */
export async function openAction<Value>(work: (context: WebContext) => Promise<Value>): Promise<Outcome<Value>> {
  const context = await openContext();
  try {
    return { ok: true, value: await work(context) };
  } catch (error) {
    const { status, message, errors } = toProblem(error, context.log);
    return { ok: false, status, detail: message, errors };
  }
}

/** The body of a server action. A stranger gets a refusal and no redirect, so that a form keeps what was typed. */
export const action = <Value>(work: (context: WebContext) => Promise<Value>): Promise<Outcome<Value>> =>
  openAction(async (context) => {
    if (!(await currentUser()))
      throw new Problem(401, "You are signed out. Sign in again in another tab, then try again here.");
    return work(context);
  });
