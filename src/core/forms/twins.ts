/** Tells which element of a new drawing stands for one of the old. */
import { elementOf, isField } from "../foundry/elements";

/** These say what an element shows now, and not which one it is. */
const PASSING = /^(value|tooltip|keyboardFocus)/;

/** Its id, or a field's name, or else the `data-` attributes on it and around it: an action and its row's item, say. */
export function identityOf(element: Element, root: Element): string {
  if (element.id) return `#${element.id}`;
  if (isField(element)) return element.matches("[type=radio]") ? `${element.name}=${element.value}` : element.name;
  const data: unknown[] = [];
  for (let at = elementOf(element); at && at !== root; at = at.parentElement) {
    data.push(...Object.entries(at.dataset).filter(([key]) => !PASSING.test(key)));
  }
  return JSON.stringify(data);
}

export function twinOf(element: Element, prior: Element, fresh: Element): Element | undefined {
  const identity = identityOf(element, prior);
  const alike = (root: Element): Element[] =>
    [...root.getElementsByTagName(element.localName)].filter((each) => identityOf(each, root) === identity);
  return alike(fresh)[alike(prior).indexOf(element)];
}
