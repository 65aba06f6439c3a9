import { consolePage, titled } from "@/app/_server/console-page";
import { TaskForm } from "@/components/task-form/task-form";
import { blankTask } from "@/lib/core/task";
import { getTask } from "@/lib/tasks/get";

export const generateMetadata = titled("New task");

export default consolePage(async ({ context, query }) => {
  const { timezone, smtpUrl } = context.settings;
  const original = query.from ? await getTask(context, query.from) : undefined;
  return <TaskForm key={original?.id} original={original} blank={blankTask(timezone)} canSendMail={Boolean(smtpUrl)} />;
});
