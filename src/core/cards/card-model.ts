import { outstanding } from "../commands/card-history";
import { integer, type Schema, text } from "../data/fields";
import { formatField } from "../data/format";
import { type Options, TypeDataModel } from "../foundry/types";
import { NotOffered, Refusal } from "../refusal";
import type { Args, CardKind, Effect, Offer, Viewer } from "./card-kind";
import { animateDice } from "./dice-so-nice";
import { namedIn, showNames } from "./named";

interface CardData {
  format: number;
  /** Counts the commands that have changed the card. */
  revision: number;
  /** The combat round that it was posted in, or "". */
  round: string;
}

export abstract class CardModel<State extends object = object>
  extends TypeDataModel<ChatMessage.Implementation>
  implements CardData
{
  declare format: number;
  declare revision: number;
  declare round: string;

  abstract get kind(): CardKind<State>;

  /** A copy of the stored inputs. */
  get state(): State {
    return this.toObject() as State;
  }

  /** The changes that would bring actors into line with the card, and that wait for consent. Null takes one back. */
  get outstanding(): Effect[] {
    const { state } = this;
    const actors = namedIn(state).map(({ actor }) => actor);
    return outstanding(this.parent, this.revision, this.kind.effects(state), actors);
  }

  /** All that a user could agree to on the card as it stands. */
  get terms(): Effect[] {
    return [...(this.kind.proposed?.(this.state) ?? []), ...this.outstanding];
  }

  get viewer(): Viewer<State> {
    const request = { card: this.state, message: this.parent, user: game.user };
    showNames(request.card, this.parent);
    const { outstanding } = this;
    const isBehind = (uuid: string): boolean => outstanding.some(({ actor }) => actor === uuid);
    const offer = (command: string, args: Args = {}): Offer | null => {
      const button = { command, args: JSON.stringify(args), blocked: "" };
      try {
        return this.kind.commands[command]?.({ ...request, args }) ? button : null;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return error instanceof NotOffered ? null : { ...button, blocked: error.message };
      }
    };
    return { ...request, seesAll: this.parent.isContentVisible, isBehind, offer };
  }

  protected override _onCreate(data: Options, options: Options, userId: string): void {
    super._onCreate(data, options, userId);
    this.announce();
  }

  protected override _onUpdate(changed: Options, options: Options, userId: string): void {
    super._onUpdate(changed, options, userId);
    this.announce();
    if (this.parent.isContentVisible) animateDice(options);
  }

  /** A whisper with no dice is not in everyone's chat at all. */
  private announce(): void {
    if (this.parent.visible) guarded(this, () => this.kind.announce?.(this.viewer));
  }
}

/** The ChatMessage data model for a kind of card. */
export function cardModel<State extends object>(kind: CardKind<State>): new () => CardModel<State> {
  return class Card extends CardModel<State> {
    static override defineSchema(): Schema<CardData> {
      const revision = integer(0, { min: 0, max: Number.MAX_SAFE_INTEGER });
      return { format: formatField(), revision, round: text(), ...kind.schema() };
    }

    get kind(): CardKind<State> {
      return kind;
    }
  };
}

export function cardOf(message: ChatMessage.Implementation | null | undefined): CardModel | null {
  const system: unknown = message?.system;
  return system instanceof CardModel ? system : null;
}

/** A card's author can store anything in it. One that cannot be read gives null, and stops nothing else. */
export function guarded<Result>(card: Pick<CardModel, "parent">, read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    console.warn(`The card ${card.parent.uuid} cannot be read.`, error);
    return null;
  }
}
