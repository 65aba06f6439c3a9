import type { Ending, OutputSummary, OutputUpdate } from "@/lib/core/work";

/** `stopped` says that a stop reached the work before it ended by itself. */
export type Report = Ending & OutputSummary & { stopped?: boolean };

/** A runner calls `end` exactly once, and not before it has returned. */
export type Listener = { output(update: OutputUpdate): void; end(report: Report): void };

/** Asks the work to stop. It still ends through its listener. */
export type Stop = () => void;
