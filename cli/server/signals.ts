/** One Ctrl-C reaches a process several times: from the terminal, from npm and from the supervisor. */
const ECHO_MS = 500;

/** Calls `onSignal` with 1 for the first request to stop, 2 for the second, and so on. */
export function onStopSignals(onSignal: (count: number) => void): void {
  let count = 0;
  let lastAt = -Infinity;
  const heard = () => {
    if (performance.now() - lastAt < ECHO_MS) return;
    lastAt = performance.now();
    onSignal(++count);
  };
  process.on("SIGTERM", heard).on("SIGINT", heard);
}

/** For a process that may be a supervisor's child. `asked` resolves at the first request; `hurry` aborts at the second. */
export function stopRequests(): { asked: Promise<void>; hurry: AbortSignal } {
  const hurry = new AbortController();
  const asked = new Promise<void>((resolve) => {
    const request = (count: number) => (count > 1 ? hurry.abort() : resolve());
    onStopSignals(request);
    // The supervisor counts the requests itself, so one that also came as a signal is not taken for a second.
    process.on("message", (message: { stop: number }) => request(message.stop));
    // A child must not outlive its supervisor: the next start would find its port taken.
    process.on("disconnect", resolve);
  });
  return { asked, hurry: hurry.signal };
}
