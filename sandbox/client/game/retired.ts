import { getProperty } from "../common/objects";
import { deprecated, missing } from "../common/problems";

/** Globals that still work in v13 and v14, with a warning, by where they now live under `foundry`. */
const MOVED = {
  "applications.handlebars": ["renderTemplate", "loadTemplates", "getTemplate"],
  "applications.ux": ["TextEditor", "DragDrop", "ContextMenu", "FormDataExtended", "SearchFilter", "Tabs"],
  "applications.apps": ["DocumentSheetConfig", "FilePicker", "ImagePopout"],
  "applications.sheets": ["ActiveEffectConfig"],
  "applications.sidebar.tabs": ["ChatLog", "CombatTracker"],
  "documents.collections": ["Actors", "Items", "CompendiumCollection"],
  "canvas.placeables": ["Token"],
  nue: ["Tour"],
  utils: ["saveDataToFile", "readTextFromFile"],
};

const GONE = ["ActorSheet", "ItemSheet", "Application", "FormApplication", "Dialog", "mergeObject", "duplicate", "Die"];

function defineGetter(target: object, name: string, get: () => unknown): void {
  Object.defineProperty(target, name, { get, configurable: true });
}

export function retireOldGlobals(foundry: object): void {
  for (const [path, names] of Object.entries(MOVED)) {
    for (const name of names) {
      defineGetter(globalThis, name, () => {
        deprecated(`The global ${name}`, `foundry.${path}.${name}`);
        return getProperty(foundry, `${path}.${name}`);
      });
    }
  }
  for (const name of GONE) defineGetter(globalThis, name, () => missing(`global ${name}`));
  defineGetter(Math, "clamped", () => missing("Math.clamped (use Math.clamp)"));
}

/** Many tables run on plain HTTP, where these do not exist. Loopback counts as secure, so they must be taken away. */
export function removeSecureContext(): void {
  for (const name of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, name);
  for (const name of ["clipboard", "locks", "serviceWorker", "storage"])
    Reflect.deleteProperty(Navigator.prototype, name);
  defineGetter(globalThis, "isSecureContext", () => false);
}
