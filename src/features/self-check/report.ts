import { FORMAT } from "../../core/data/format";
import type { ContractCheck } from "./contract/index";

export interface Finding {
  name: string;
  /** "" when the check passed. */
  problem: string;
}

const TIMEOUT_MS = 30_000;

export async function runCheck({ name, run }: ContractCheck): Promise<Finding> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error("It never finished.")), TIMEOUT_MS);
  });
  try {
    await Promise.race([run(), timeout]);
    return { name, problem: "" };
  } catch (error) {
    return { name, problem: (error instanceof Error && error.message) || String(error) };
  } finally {
    clearTimeout(timer);
  }
}

/** For the system's maintainers, so it is not translated. It holds nothing of the world but its modules. */
export function report(findings: readonly Finding[]): string {
  const failed = findings.filter(({ problem }) => problem);
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `${game.system.id} ${game.system.version}, format ${FORMAT}, Foundry ${game.version}`,
    navigator.userAgent,
    `Modules: ${modules.join(", ") || "none"}`,
    `${findings.length - failed.length} passed, ${failed.length} failed`,
    ...failed.map(({ name, problem }) => `FAILED ${name}: ${problem}`),
  ].join("\n");
}
