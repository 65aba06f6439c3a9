/** Creates the admin as a browser with no scripts would, from the link in `log`. Gives the session's cookie. */
export async function signUp({ url }, log) {
  const [link] = /http\S+setup\?token=\w+/.exec(log);
  const page = await (await fetch(link)).text();
  const body = new FormData();
  for (const [, name, value = ""] of page.matchAll(/<input type="hidden" name="(.*?)"(?: value="(.*?)")?/g)) {
    body.set(name, value.replaceAll("&quot;", '"'));
  }
  body.set("email", "admin@example.com");
  body.set("password", "a long password");
  const response = await fetch(link, { method: "POST", body, headers: { origin: url }, redirect: "manual" });
  return response.headers.getSetCookie()[0].split(";")[0];
}
