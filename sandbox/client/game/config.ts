import type { Data } from "../../protocol";
import { strict } from "../common/problems";
import type { TypeDataModel } from "../data/type-data-model";
import type { Roll } from "../dice/roll";
import type { Actor } from "../documents/actor";
import type { ActiveEffect } from "../documents/active-effect";
import type { Adventure } from "../documents/adventure";
import type { ChatMessage } from "../documents/chat-message";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import type { ClientDocument } from "../documents/document";
import type { Folder } from "../documents/folder";
import type { Item } from "../documents/item";
import type { JournalEntry, JournalEntryPage } from "../documents/journal";
import type { Macro } from "../documents/macro";
import type { Scene } from "../documents/scene";
import type { Setting } from "../documents/setting";
import type { TokenDocument } from "../documents/token";
import type { User } from "../documents/user";

export interface DocumentConfig<T = typeof ClientDocument> extends Data {
  documentClass: T;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  sheetClasses: Record<string, Data>;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
  statuses?: string[];
  order?: number;
}

export type Modes = Record<string, { label: string; icon: string }>;

/** The interface adds its entries (`TextEditor`, `Token.rulerClass`) by augmenting this type and assigning them. */
export interface Config {
  ActiveEffect: DocumentConfig<typeof ActiveEffect>;
  Actor: DocumentConfig<typeof Actor> & { trackableAttributes: Record<string, { bar: string[]; value: string[] }> };
  Adventure: DocumentConfig<typeof Adventure>;
  /** `modes` is v14's. */
  ChatMessage: DocumentConfig<typeof ChatMessage> & { modes: Modes };
  Combat: DocumentConfig<typeof Combat> & { initiative: { formula: string | null; decimals: number } };
  Combatant: DocumentConfig<typeof Combatant>;
  Folder: DocumentConfig<typeof Folder>;
  Item: DocumentConfig<typeof Item>;
  JournalEntry: DocumentConfig<typeof JournalEntry>;
  JournalEntryPage: DocumentConfig<typeof JournalEntryPage>;
  Macro: DocumentConfig<typeof Macro>;
  Scene: DocumentConfig<typeof Scene>;
  Setting: DocumentConfig<typeof Setting>;
  Token: DocumentConfig<typeof TokenDocument>;
  User: DocumentConfig<typeof User>;
  /** `rollModes` is v13's. */
  Dice: { rolls: (typeof Roll)[]; rollModes: Modes; terms: Data; randomUniform: () => number };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string> & { DEFEATED: string };
  time: { roundTime: number; turnTime: number };
  sounds: Record<string, string>;
  debug: Record<string, boolean>;
}

export const CONFIG = strict("CONFIG", {} as Config);

export function documentConfig(documentName: string): DocumentConfig {
  return Reflect.get(CONFIG, documentName) as DocumentConfig;
}

export function getDocumentClass(documentName: string): typeof ClientDocument {
  return documentConfig(documentName).documentClass;
}
