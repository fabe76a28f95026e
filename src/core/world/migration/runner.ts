import { counted, t } from "../../foundry/i18n";
import { worldJobs } from "./jobs";

/**
 * Stores the whole world in the current format, and says whether all of it was. Every job can be run twice, so after an
 * interruption or a failure the next load simply starts again.
 */
export async function migrateWorld(from: number): Promise<boolean> {
  const progress = ui.notifications.info(t("MBEZ.Migration.Running"), { progress: true });
  const jobs = worldJobs(from);
  let failures = 0;
  for (const [index, job] of jobs.entries()) {
    try {
      await job();
    } catch (error) {
      console.warn(error);
      failures++;
    }
    progress.update({ pct: (index + 1) / jobs.length });
  }
  progress.remove();
  if (failures) ui.notifications.warn(counted("MBEZ.Migration.Failed", failures), { permanent: true });
  else ui.notifications.info(t("MBEZ.Migration.Done"));
  return failures === 0;
}
