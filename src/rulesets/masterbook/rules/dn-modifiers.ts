/** How far a circumstance moves the DN, either way. */
export const DN_MODIFIERS = { slight: 1, significant: 3, decisive: 5, overwhelming: 7, total: 10 } as const;
