/**
 * Redraws a part around the few elements that the user is working in. They and their ancestors never leave the page,
 * which is the only way to keep a number's selection, an open select, a half-composed letter or an editor. All else is
 * new, as in Foundry's own redraw: a morph of the whole tree would double the listeners that modules add after each.
 */
import { elementOf, isField, isInput, isSelect } from "../foundry/elements";
import { twinOf } from "./twins";
import { drawnChoice, isEditor, showDrawn } from "./typed-fields";

export interface InUse {
  /** Fields whose value stays as the user left it. */
  unsaved: ReadonlySet<Element>;
  /** Another element that must last. */
  held: Element | null;
  /** Hears of an unsaved field that the new drawing lacks, while it is still on the page. */
  leaving(field: Element): void;
}

export function redrawPart(prior: HTMLElement, fresh: HTMLElement, inUse: InUse): void {
  const { unsaved, held } = inUse;
  const active = prior.ownerDocument.activeElement;
  const focused = active && prior.contains(active) ? (active.closest("prose-mirror") ?? active) : null;
  const focusedTwin = focused && twinOf(focused, prior, fresh);
  const wanted = [...new Set([...unsaved, focused, held])].flatMap((element) =>
    element && prior.contains(element) && (unsaved.has(element) || !isEditor(element)) ? [element] : [],
  );
  const ticks = wanted.filter(isInput).flatMap((input) => (unsaved.has(input) && input.checked ? [input] : []));

  const kept = new Map<Node, Element>([[fresh, prior]]);
  const moves: (() => void)[] = [];
  for (const element of wanted) {
    const twin = twinOf(element, prior, fresh);
    if (!twin) inUse.leaving(element);
    else if (!keepPath(element, twin, kept) && unsaved.has(element)) moves.push(() => twin.replaceWith(element));
  }
  const scrolls = [...kept.values()].map((box) => ({ box, top: box.scrollTop, left: box.scrollLeft }));
  for (const move of moves) move();
  graft(fresh, kept, unsaved);

  for (const input of ticks) input.checked = true;
  for (const { box, ...position } of scrolls) if (position.top || position.left) box.scrollTo(position);
  if (!focused || prior.ownerDocument.activeElement === active) return;
  const successor = focused.isConnected ? active : focusedTwin;
  elementOf(successor && isEditor(successor) ? successor.querySelector("button") : successor)?.focus({
    preventScroll: true,
  });
}

/** Pairs an element and its ancestors with their twins, unless the new drawing nests it differently. */
function keepPath(element: Element, twin: Element, kept: Map<Node, Element>): boolean {
  const known = kept.get(twin);
  if (known) return known === element;
  const [parent, twinParent] = [element.parentElement, twin.parentElement];
  if (!parent || !twinParent || element.localName !== twin.localName || [...kept.values()].includes(element))
    return false;
  if (!keepPath(parent, twinParent, kept)) return false;
  kept.set(twin, element);
  return true;
}

/** Gives the node that takes this new one's place on the page. */
function graft(fresh: Node, kept: ReadonlyMap<Node, Element>, unsaved: ReadonlySet<Element>): Node {
  const [old, drawn] = [kept.get(fresh), elementOf(fresh)];
  if (!old || !drawn) return fresh;
  if (isField(old)) {
    updateField(old, drawn, unsaved.has(old));
    return old;
  }
  copyAttributes(old, drawn);
  const children = [...fresh.childNodes].map((child) => graft(child, kept, unsaved));
  for (const child of Array.from(old.childNodes)) if (!children.includes(child)) child.remove();
  let next = old.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else old.insertBefore(child, next);
  }
  return old;
}

function updateField(field: Element, drawn: Element, unsaved: boolean): void {
  if (isSelect(field) && isSelect(drawn)) return updateSelect(field, drawn, unsaved);
  if (!isInput(field)) return;
  const shown = field.value;
  copyAttributes(field, drawn);
  if (unsaved) return;
  showDrawn(field);
  // An input that nobody has typed in follows its attribute by itself, and drops its selection.
  if (field.value !== shown && field === field.ownerDocument.activeElement) field.select();
}

/** Its list may be open, so only what has changed is touched. */
function updateSelect(select: HTMLSelectElement, drawn: HTMLSelectElement, unsaved: boolean): void {
  copyAttributes(select, drawn);
  if (select.innerHTML === drawn.innerHTML) return;
  const value = unsaved ? select.value : drawnChoice(drawn);
  const listed = ({ options }: HTMLSelectElement): string => [...options].map((each) => each.value + each.text).join();
  if (listed(select) !== listed(drawn)) select.replaceChildren(...drawn.childNodes);
  else [...select.options].forEach((option, index) => copyAttributes(option, drawn.options[index] ?? option));
  if (select.value !== value) select.value = value;
  if (select.selectedIndex < 0) showDrawn(select);
}

function copyAttributes(to: Element, from: Element): void {
  for (const name of to.getAttributeNames()) {
    if (!from.hasAttribute(name) && name !== "data-keyboard-focus") to.removeAttribute(name);
  }
  for (const { name, value } of from.attributes) if (to.getAttribute(name) !== value) to.setAttribute(name, value);
}
