import type { Migration } from "../../rules/migration";

/** Format 1 kept a copy of a card's last change on every actor that it touched. */
export const dropCommits: Migration = (system, { documentName }) =>
  documentName === "Actor" ? Object.fromEntries(Object.entries(system).filter(([key]) => key !== "commits")) : system;
