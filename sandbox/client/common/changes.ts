import type { Data, Source } from "../../protocol";
import { randomID } from "./helpers";
import { embeddedIn } from "./hierarchy";
import { deepClone, equals, isEmpty, isPlainObject, isUnsafeKey } from "./objects";
import { splitKey } from "./operators";

/** Apply changes in key form. Objects merge, arrays are replaced whole, and embedded documents merge by id. */
export function applyChanges(target: Data, changes: Data, documentName?: string): Data {
  for (const [key, value] of Object.entries(changes)) {
    const { operator, name } = splitKey(key);
    if (value === undefined || isUnsafeKey(name)) continue;
    const old = operator ? undefined : target[name];
    const childName = embeddedIn(documentName)[name];
    if (operator === "-=") delete target[name];
    else if (childName && Array.isArray(value)) target[name] = mergeById(old, value as Source[], childName);
    else if (isPlainObject(value)) target[name] = applyChanges(isPlainObject(old) ? old : {}, value);
    else target[name] = deepClone(value);
  }
  return target;
}

function mergeById(old: unknown, changes: Source[], documentName: string): Data[] {
  const children = Array.isArray(old) ? (old as Data[]) : [];
  for (const change of changes) {
    change._id ??= randomID();
    const child = children.find(({ _id }) => _id === change._id);
    if (child) applyChanges(child, change, documentName);
    else children.push(applyChanges({}, change, documentName));
  }
  return children;
}

interface Comparison {
  before: Data;
  after: Data;
  /** Whether to leave out what did not change. */
  diff: boolean;
  documentName?: string;
}

/** What came of the requested changes once they were applied and cleaned. */
export function effectiveChanges(changes: Data, { before, after, diff, documentName }: Comparison): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const { operator, name } = splitKey(key);
    const [old, next] = [before[name], after[name]];
    const childName = embeddedIn(documentName)[name];
    if (diff && equals(old, next)) continue;
    if (next === undefined) {
      if (operator === "-=") result[key] = null;
    } else if (operator) result[`==${name}`] = deepClone(next);
    else if (childName && Array.isArray(value)) {
      result[name] = (value as Source[]).map((change) => {
        const [was, is = {}] = [old, next].map((list) => (list as Source[]).find(({ _id }) => _id === change._id));
        if (!was) return deepClone(is);
        return { ...effectiveChanges(change, { before: was, after: is, diff, documentName: childName }), _id: was._id };
      });
    } else if (isPlainObject(value) && isPlainObject(old) && isPlainObject(next)) {
      const nested = effectiveChanges(value, { before: old, after: next, diff });
      if (!isEmpty(nested)) result[name] = nested;
    } else result[name] = deepClone(next);
  }
  return result;
}
