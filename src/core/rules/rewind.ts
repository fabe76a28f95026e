/**
 * Previous Round. What has happened to an actor since counts as having happened in the round gone back to, so whatever
 * only the later round had ended comes back. If nothing more happens, Next Round puts everything where it was.
 */
import { type Entry, type Moment, replay, type StateRules, type Tracked, withHandEdits } from "./history";
import { isRecord } from "./same";

/** Whether a tracker has gone back past this moment. A clock turned back by hand has not. */
function isAhead({ time, rounds = {} }: Moment, now: Moment): boolean {
  return time > now.time && Object.entries(rounds).some(([id, round]) => round > (now.rounds?.[id] ?? round));
}

function momentOf<State, Event>(entry: Entry<State, Event> | undefined): Moment | undefined {
  // An owner can write anything into a history.
  return isRecord(entry) && "at" in entry && isRecord(entry.at) && entry.at.rounds ? entry.at : undefined;
}

function moved({ was, ...at }: Moment, now: Moment, untouched: boolean): Moment {
  const own = untouched ? was : undefined;
  if (isAhead(at, now)) return { ...now, was: own ?? at };
  if (!own) return at;
  return own.time <= now.time ? own : { ...at, was: own };
}

/** `last` is when the actor was last looked at, which dates the hand edits that its history has yet to hear of. */
export function inStepWith<State extends object, Event>(
  rules: StateRules<State, Event>,
  tracked: Tracked<State, Event>,
  now: Moment,
  last: Moment = now,
): Tracked<State, Event> {
  const wentBack = isAhead(last, now);
  const isDue = (at: Moment | undefined): boolean => at !== undefined && (at.was !== undefined || isAhead(at, now));
  if (!wentBack && !tracked.history.some((entry) => isDue(momentOf(entry)))) return tracked;

  const entries = withHandEdits(rules, tracked);
  const untouched = momentOf(entries.at(-1))?.was !== undefined;
  if (wentBack && !untouched) entries.push({ kind: "time", at: last });
  const history = entries.map((entry) => {
    const at = momentOf(entry);
    return at ? { ...entry, at: moved(at, now, untouched) } : entry;
  });
  return { state: replay(rules, history), history };
}
