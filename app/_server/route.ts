import { PROBLEM_TYPE, problemBody } from "@/lib/api/problem-body";
import { readJsonBody } from "@/lib/api/read-body";
import { isValidToken } from "@/lib/auth/tokens";
import { LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { openContext, type WebContext } from "./context";
import { toProblem } from "./failure";

type Call<Params> = {
  context: WebContext;
  params: Params;
  query: Record<string, string>;
  body(limit?: number): Promise<unknown>;
};

export function problemResponse(problem: Problem): Response {
  const headers = { "content-type": PROBLEM_TYPE, ...(problem.status === 401 && { "www-authenticate": "Bearer" }) };
  return new Response(problemBody(problem), { status: problem.status, headers });
}

export const created = (value: unknown): Response => Response.json(value, { status: 201 });

async function isLetIn(context: WebContext, { headers, method }: Request): Promise<boolean> {
  const [, token] = /^Bearer +(.+)$/i.exec(headers.get("authorization") ?? "") ?? [];
  if (token) return isValidToken(context, token);
  // A browser's session may read. It can change nothing here, so no other site can make it.
  return method === "GET" && (await context.auth.api.getSession({ headers })) !== null;
}

/** An empty value counts as left out, and a repeated name as a list. */
function queryOf({ url }: Request): Record<string, string> {
  const search = new URL(url).searchParams;
  const entries = [...search.keys()].map((name) => [name, search.getAll(name).join(",")]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** A route behind a token. Its handler gives a Response, a value for a 200, or nothing for a 204. */
export function route<Params = unknown>(handle: (call: Call<Params>) => Promise<unknown>) {
  return async (request: Request, segment: { params: Promise<Params> }): Promise<Response> => {
    const context = await openContext();
    try {
      if (!(await isLetIn(context, request))) {
        throw new Problem(401, 'The API token is missing or wrong. Send it as "Authorization: Bearer TOKEN".');
      }
      const reply = await handle({
        context,
        params: await segment.params,
        query: queryOf(request),
        body: (limit = LIMITS.bodyBytes) => readJsonBody(request, limit),
      });
      if (reply instanceof Response) return reply;
      return reply === undefined ? new Response(null, { status: 204 }) : Response.json(reply);
    } catch (error) {
      return problemResponse(toProblem(error, context.log));
    }
  };
}
