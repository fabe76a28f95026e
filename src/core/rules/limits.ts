/** No rating, modifier, difficulty or damage value is further from zero than this. */
export const MAX_NUMBER = 999;

/** No distance, quantity or sum of money is further from zero than this. */
export const MAX_AMOUNT = 1_000_000_000;

/** The longest name, label or other one-line text, on a card or a document. */
export const MAX_LABEL = 250;

/** The longest notes or description, as HTML. */
export const MAX_RICH_TEXT = 1_000_000;

/** The most modifiers on one roll, and the most targets on one card. */
export const MAX_LIST = 50;

/** The longest command that the writer reads, as JSON. */
export const MAX_REQUEST = 200_000;
