import type { OwnershipLevel } from "../../common/constants";
import type { FormDataExtended } from "../ux/form-data-extended";

export type Context = Record<string, unknown>;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
  zIndex?: number;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action?: string;
  ownership?: OwnershipLevel;
  visible?: boolean | (() => boolean);
  onClick?: (event: Event) => unknown;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Context) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface ApplicationOptions {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormOptions;
  position: Position;
  [option: string]: unknown;
}

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string | false; controls?: boolean };
  parts?: string[];
  tab?: string | Record<string, string>;
  [option: string]: unknown;
}

export interface Tab {
  id: string;
  label?: string;
  icon?: string;
  cssClass?: string;
}

export interface TabsConfiguration {
  tabs: Tab[];
  initial?: string | null;
  labelPrefix?: string | null;
}
