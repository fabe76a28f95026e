import { icon } from "../../../../core/foundry/names";

/** By the key of a calling, then a few more. */
export const PORTRAITS: Record<string, string> = {
  detective: icon("fedora"),
  sellsword: icon("barbute"),
  burglar: icon("cowled"),
  scholar: icon("steampunk-goggles"),
  scout: icon("archer"),
  swindler: icon("top-hat"),
  spacer: icon("astronaut-helmet"),
  medic: icon("doctor-face"),
  brawler: icon("viking-head"),
  gunslinger: icon("western-hat"),
  pirate: icon("pirate-captain"),
  wizard: icon("wizard-face"),
  elf: icon("woman-elf-face"),
  queen: icon("cleopatra"),
};
