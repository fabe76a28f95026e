/** Tells the Foundry types what this system adds, and fills gaps in them. */
import type {} from "@league-of-foundry-developers/foundry-vtt-types";

/** Rulesets bring their own sub-types, so the types allow any; `instanceof` on `system` then says which it is. */
interface AnySubType {
  Actor: Record<string, object>;
  Item: Record<string, object>;
  ChatMessage: Record<string, object>;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
  interface SourceConfig extends AnySubType {}
  interface DataConfig extends AnySubType {}
}
