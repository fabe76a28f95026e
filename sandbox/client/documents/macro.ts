import type { Data } from "../../protocol";
import type { User } from "../common/classes";
import { OWNERSHIP } from "../common/constants";
import { StringField } from "../data/fields";
import { CONFIG } from "../game/config";
import { game } from "../game/game";
import { controlledTokens, notify } from "../game/interface";
import { ClientDocument } from "./document";
import { directorySchema, ForeignDocumentField, image, text, type Schema } from "./schema";

type Script = (...args: unknown[]) => Promise<unknown>;
const AsyncFunction = (async (): Promise<void> => {}).constructor as new (...parts: string[]) => Script;

export class Macro extends ClientDocument {
  static override documentName = "Macro";

  declare author: User | null;
  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...directorySchema(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED") && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  override getUserLevel(user: User = game.user): number {
    return !this.pack && this.author === user ? OWNERSHIP.OWNER : super.getUserLevel(user);
  }

  async execute({ actor, token, ...scope }: Data = {}): Promise<unknown> {
    if (!this.canExecute) return notify("warn", `You do not have permission to execute the macro "${this.name}".`);
    const messageType = CONFIG.ChatMessage.documentClass;
    const speaker = messageType.getSpeaker();
    if (this.type === "chat") return messageType.create({ content: this.command, speaker });
    const controlled = controlledTokens()[0];
    const variables = {
      speaker,
      actor: actor ?? messageType.getSpeakerActor(speaker),
      token: token ?? (controlled ? (Reflect.get(controlled, "object") as unknown) : null),
      character: game.user.character,
      scope,
      ...scope,
    };
    const script = new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`);
    return script.apply(this, Object.values(variables));
  }
}
