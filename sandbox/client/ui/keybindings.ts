import { Hooks } from "../common/hooks";
import { game } from "../game/game";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyAction {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  restricted?: boolean;
  precedence?: number;
  onDown?: (context: KeyContext) => unknown;
  onUp?: (context: KeyContext) => unknown;
}

export interface KeyContext {
  event: KeyboardEvent;
  key: string;
  isShift: boolean;
  isControl: boolean;
  isAlt: boolean;
}

const NORMAL_PRECEDENCE = 1;
const TAKES_KEYS = "input, select, textarea, [contenteditable=true], form button";

/** While such an element has the focus, no keybinding runs. */
export function takesKeys(element: Element | null): boolean {
  const claim = element?.getAttribute("data-keyboard-focus") ?? null;
  return claim === null ? (element?.matches(TAKES_KEYS) ?? false) : claim !== "false";
}

function matches(action: KeyAction, context: KeyContext): boolean {
  const held = Object.entries({ Shift: context.isShift, Control: context.isControl, Alt: context.isAlt });
  const fits = ({ key, modifiers = [] }: Binding): boolean =>
    key === context.key &&
    held.every(([name, down]) => down === modifiers.includes(name) || action.reservedModifiers?.includes(name));
  return (
    (!action.restricted || game.user.isGM) && [...(action.uneditable ?? []), ...(action.editable ?? [])].some(fits)
  );
}

export class ClientKeybindings {
  readonly actions = new Map<string, KeyAction>();

  #listening = false;

  register(namespace: string, name: string, action: KeyAction): void {
    if (this.#listening)
      throw new Error(`The keybinding ${namespace}.${name} must be registered during the init hook.`);
    this.actions.set(`${namespace}.${name}`, action);
  }

  activateListeners(): void {
    this.#listening = true;
    this.#listenTo(window);
    Hooks.on("openDetachedWindow", (_id: string, detached: Window) => this.#listenTo(detached));
  }

  #listenTo(view: Window): void {
    view.addEventListener("keydown", (event) => this.#onKey(event, "onDown"));
    view.addEventListener("keyup", (event) => this.#onKey(event, "onUp"));
  }

  #onKey(event: KeyboardEvent, phase: "onDown" | "onUp"): void {
    if (event.repeat || takesKeys(event.target as Element)) return;
    const { code: key, shiftKey: isShift, altKey: isAlt } = event;
    const context = { event, key, isShift, isAlt, isControl: event.ctrlKey || event.metaKey };
    const handled = [...this.actions.values()]
      .filter((action) => matches(action, context))
      .toSorted((a, b) => (a.precedence ?? NORMAL_PRECEDENCE) - (b.precedence ?? NORMAL_PRECEDENCE))
      .some((action) => action[phase]?.(context));
    if (handled) event.preventDefault();
  }
}
