import { defineMenu } from "../../core/foundry/settings";
import type { Feature } from "../../core/world/ruleset";

async function open(): Promise<void> {
  const { SelfCheck } = await import("./window");
  await new SelfCheck().render({ force: true });
}

export const SELF_CHECK: Feature = { settings: [defineMenu("selfCheck", "fa-stethoscope", open)] };
