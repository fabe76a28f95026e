/** For a player, or while the game is off, it is a `Refusal`. */
export async function openForecast(): Promise<void> {
  await (await import("./window")).ForecastWindow.open();
}
