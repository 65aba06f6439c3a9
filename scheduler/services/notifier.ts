import type { Settings } from "@/lib/config/settings";
import { messageOf } from "@/lib/core/problem";
import { CHANNEL_KINDS, type ChannelKind } from "@/lib/core/run";
import type { Database } from "@/lib/db/database";
import { databaseCause } from "@/lib/db/errors";
import type { Log } from "@/lib/log";
import { emailChannel } from "@/lib/notifications/email";
import { type Channel, composeMessage } from "@/lib/notifications/message";
import { type LeasedDelivery, leaseDeliveries, markFailed, markSent } from "@/lib/notifications/outbox";
import { webhookChannel } from "@/lib/notifications/webhook";

/** Each kind has slots of its own, so a silent mail server holds up no webhook. */
const SLOTS: Record<ChannelKind, number> = { email: 5, webhook: 50 };

export class Notifier {
  readonly #channels: Record<ChannelKind, Channel>;
  readonly #sending: Record<ChannelKind, Set<Promise<void>>> = { email: new Set(), webhook: new Set() };

  constructor(
    private readonly db: Database,
    private readonly log: Log,
    private readonly settings: Settings,
    private readonly onSlotFreed: () => void,
  ) {
    this.#channels = { email: emailChannel(settings), webhook: webhookChannel };
  }

  /** Starts sending what is due, and does not wait for it. */
  pass = async (): Promise<void> => {
    for (const kind of CHANNEL_KINDS) {
      const sending = this.#sending[kind];
      const free = SLOTS[kind] - sending.size;
      for (const delivery of free > 0 ? await leaseDeliveries(this.db, kind, free) : []) {
        const sent = this.#send(delivery)
          .catch((error) => this.log.error({ cause: databaseCause(error) }, "An alert will be tried again"))
          .finally(() => {
            sending.delete(sent);
            this.onSlotFreed();
          });
        sending.add(sent);
      }
    }
  };

  async settled(): Promise<void> {
    await Promise.all(Object.values(this.#sending).flatMap((sending) => [...sending]));
  }

  async #send(delivery: LeasedDelivery): Promise<void> {
    const { id, runId, kind, recipient, event, tries } = delivery;
    const message = await composeMessage(this.db, this.settings.publicUrl, delivery);
    // The recipient stays out of the log: a webhook's URL is often its password.
    const facts = { delivery: id, run: runId, kind, event };
    try {
      await this.#channels[kind](recipient, message);
    } catch (error) {
      this.log.warn({ ...facts, tries, cause: messageOf(error) }, "An alert could not be sent");
      await markFailed(this.db, delivery, messageOf(error));
      return;
    }
    await markSent(this.db, delivery);
    this.log.info(facts, "Sent an alert");
  }
}
