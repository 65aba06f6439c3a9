import { requireUser } from "@/app/_server/access";
import { consolePage, titled } from "@/app/_server/console-page";
import { SettingsPage } from "@/components/settings/settings-page";
import { listTokens } from "@/lib/auth/tokens";

export const generateMetadata = titled("Settings");

export default consolePage(async ({ context }) => {
  const { timezone, smtpUrl, retention } = context.settings;
  const facts = { timezone, canSendMail: Boolean(smtpUrl), database: context.db.dialect.kind, retention };
  return <SettingsPage email={(await requireUser()).email} tokens={await listTokens(context)} {...facts} />;
});
