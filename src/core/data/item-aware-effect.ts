/** An item's effects stop while it is unequipped or suspended, as its modifiers do. */
export class ItemAwareEffect extends ActiveEffect {
  override get isSuppressed(): boolean {
    const { equipped, suspended } = (this.parent instanceof Item ? this.parent.system : {}) as Record<string, unknown>;
    return equipped === false || suspended === true || super.isSuppressed;
  }
}
