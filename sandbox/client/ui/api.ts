import { ApplicationV2, instances } from "../applications/api/application";
import { DialogV2 } from "../applications/api/dialog";
import { DocumentSheetV2 } from "../applications/api/document-sheet";
import { HandlebarsApplicationMixin } from "../applications/api/handlebars-application";
import { DocumentSheetConfig } from "../applications/apps/document-sheet-config";
import { ProseMirrorElement } from "../applications/elements/prose-mirror";
import { getTemplate, loadTemplates, renderTemplate } from "../applications/handlebars/templates";
import { ActorSheetV2 } from "../applications/sheets/actor-sheet";
import { ActiveEffectConfig } from "../applications/sheets/effect-config";
import { ItemSheetV2 } from "../applications/sheets/item-sheet";
import { ContextMenu } from "../applications/ux/context-menu";
import { DragDrop } from "../applications/ux/drag-drop";
import { FormDataExtended } from "../applications/ux/form-data-extended";
import { TextEditor } from "../applications/ux/text-editor";
import { TokenRuler } from "../canvas/ruler";
import { Token } from "../canvas/token";
import { strict } from "../common/problems";
import { Tour } from "./tour";

/** What the interface puts under `foundry`. */
export const interfaceApi = {
  applications: strict("foundry.applications", {
    instances,
    api: strict("foundry.applications.api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
    apps: strict("foundry.applications.apps", { DocumentSheetConfig }),
    elements: strict("foundry.applications.elements", { HTMLProseMirrorElement: ProseMirrorElement }),
    handlebars: strict("foundry.applications.handlebars", { getTemplate, loadTemplates, renderTemplate }),
    sheets: strict("foundry.applications.sheets", { ActiveEffectConfig, ActorSheetV2, ItemSheetV2 }),
    ux: strict("foundry.applications.ux", { ContextMenu, DragDrop, FormDataExtended, TextEditor }),
  }),
  canvas: strict("foundry.canvas", {
    placeables: strict("foundry.canvas.placeables", {
      Token,
      tokens: strict("foundry.canvas.placeables.tokens", { TokenRuler }),
    }),
  }),
  nue: strict("foundry.nue", { Tour }),
};
