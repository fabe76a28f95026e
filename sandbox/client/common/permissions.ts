import type { Action, Data } from "../../protocol";
import { DEFAULT_PERMISSIONS, OWNERSHIP, ROLES } from "./constants";

export interface Writer {
  id: string;
  role: number;
}

export interface Subject {
  documentName: string;
  source: Data;
  /** The parent's document name. */
  parent: string | null;
  /** Whether the writer owns the document: through its parent, its actor or its author, where that is the rule. */
  owned: boolean;
}

const CREATE_PERMISSIONS: Record<string, string> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
};

export function ownershipLevel(source: Data, userId: string): number {
  const ownership = (source.ownership ?? {}) as Record<string, number>;
  return ownership[userId] ?? ownership.default ?? OWNERSHIP.NONE;
}

export function hasPermission({ role }: Writer, permission: string): boolean {
  return role >= (DEFAULT_PERMISSIONS[permission] ?? Infinity);
}

function touchesOnly(changes: Data, allowed: string[]): boolean {
  return Object.keys(changes).every((key) => ["_id", ...allowed].includes(key.replace(/^==/, "")));
}

export function mayWrite(user: Writer, action: Action, subject: Subject, changes: Data): boolean {
  if (subject.documentName === "User" && "role" in changes && Number(changes.role) > user.role) return false;
  if (user.role >= ROLES.ASSISTANT) return true;
  if (action === "create") return playerMayCreate(user, subject);
  return action === "update" ? playerMayUpdate(user, subject, changes) : playerMayDelete(user, subject);
}

function playerMayCreate(user: Writer, { documentName, source, parent, owned }: Subject): boolean {
  if (documentName === "Token") return hasPermission(user, "TOKEN_CREATE");
  if (parent) return owned;
  if (documentName === "ChatMessage" || documentName === "Macro") return (source.author ?? user.id) === user.id;
  if (documentName === "Setting") return source.user === user.id;
  return hasPermission(user, CREATE_PERMISSIONS[documentName] ?? "");
}

function playerMayUpdate(user: Writer, { documentName, source, owned }: Subject, changes: Data): boolean {
  if ("ownership" in changes || "==ownership" in changes) return false;
  switch (documentName) {
    case "Setting":
      return source.user === user.id && touchesOnly(changes, ["value"]);
    case "User":
      return source._id === user.id && touchesOnly(changes, ["character", "hotbar", "flags", "color", "avatar"]);
    case "Combat":
      return touchesOnly(changes, ["round", "turn"]);
    case "Combatant":
      return owned && touchesOnly(changes, ["initiative", "flags", "defeated", "system"]);
    default:
      return owned && (changes.author ?? user.id) === user.id;
  }
}

function playerMayDelete(user: Writer, { documentName, parent, owned }: Subject): boolean {
  if (documentName === "Token") return owned && hasPermission(user, "TOKEN_DELETE");
  return owned && (parent !== null || ["ChatMessage", "Macro", "JournalEntry"].includes(documentName));
}
