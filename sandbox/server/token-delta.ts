import { applyChanges } from "../client/common/changes";
import { equals } from "../client/common/objects";
import type { Data, Source, TakenWrite, World } from "../protocol";
import { actorOf, type Place } from "./locate";

/** Store in its token what a write did to an unlinked actor. The token takes over a changed item or effect whole. */
export function recordInDelta(world: World, write: TakenWrite, synthetic: NonNullable<Place["synthetic"]>): void {
  const { uuid, token, actor } = synthetic;
  const before = actorOf(world, token) as Source;
  const delta = (token.delta ??= {}) as Data;
  for (const field of ["items", "effects"]) {
    const [was = [], is = [], own = []] = [before, actor, delta].map((data) => (data[field] ?? []) as Source[]);
    const changed = is.filter((child) => !was.some((old) => equals(old, child)));
    const gone = was.filter((old) => !is.some(({ _id }) => _id === old._id));
    const all = [...own, ...changed, ...gone.map(({ _id }) => ({ _id, _tombstone: true }))];
    delta[field] = [...new Map(all.map((child) => [child._id, child])).values()];
  }
  for (const entry of write.documentName === "Actor" ? write.entries : []) {
    const fields = Object.entries(entry).filter(([key]) => !/^(==)?(_id|_stats|items|effects)$/.test(key));
    applyChanges(delta, Object.fromEntries(fields));
  }
  write.token = { uuid, delta: structuredClone(delta) };
}
