import type { Forecast } from "../../rules/forecast/forecast";

/** About one frame. */
const SLICE_MS = 16;

/** Plays in short slices, and lets the window draw and answer between them. It plays one slice even if stopped. */
export async function playInSlices(
  forecast: Forecast,
  fights: number,
  signal: AbortSignal,
  onProgress: () => void,
): Promise<void> {
  do {
    const until = performance.now() + SLICE_MS;
    do forecast.play(1);
    while (forecast.fights < fights && performance.now() < until);
    onProgress();
    await new Promise((resolve) => setTimeout(resolve));
  } while (forecast.fights < fights && !signal.aborted);
}
