/**
 * Dice So Nice animates a new message's rolls by itself. Dice that a command adds ride on the card's update instead,
 * and each client that may see the card animates them for itself, so the writer's screen gives away no secret.
 */
import type { Options } from "../foundry/types";

interface AddedDice {
  rolls: Roll.Data[];
  user: string;
}

interface DiceSoNice {
  showForRoll(roll: Roll, user: User.Implementation | undefined, synchronize: boolean): Promise<unknown>;
}

export function diceOptions(rolls: readonly Roll[], user: User.Implementation): Options {
  return rolls.length ? { masterbookDice: { rolls: rolls.map((roll) => roll.toJSON()), user: user.id } } : {};
}

/** Nothing waits for the animation, and its failure is only logged: the result is saved already. */
export function animateDice(options: Options): void {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  const added = options.masterbookDice as AddedDice | undefined;
  if (!dice3d || !added) return;
  const show = async (data: Roll.Data): Promise<unknown> =>
    dice3d.showForRoll(Roll.fromData(data) as Roll, game.users.get(added.user), false);
  for (const data of added.rolls) show(data).catch((error: unknown) => console.warn(error));
}
