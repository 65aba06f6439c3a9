import { consolePage, titled } from "@/app/_server/console-page";
import { TaskForm } from "@/components/task-form/task-form";
import { blankTask } from "@/lib/core/task";
import { getTask } from "@/lib/tasks/get";

export const generateMetadata = titled("Edit task");

export default consolePage<{ id: string }>(async ({ context, params }) => {
  const { timezone, smtpUrl } = context.settings;
  const task = await getTask(context, params.id);
  return <TaskForm key={task.id} task={task} blank={blankTask(timezone)} canSendMail={Boolean(smtpUrl)} />;
});
