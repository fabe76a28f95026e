/**
 * Foundry's documents all point at one another, and find each other's classes at run time, through `CONFIG`. Their
 * types do the same through this register, which `game/members.ts` fills, so that their files import one way.
 */
export interface Classes {}

export type ActiveEffect = Classes["ActiveEffect"]["prototype"];
export type Actor = Classes["Actor"]["prototype"];
export type ClientDocument = Classes["ClientDocument"]["prototype"];
export type Combat = Classes["Combat"]["prototype"];
export type CompendiumCollection = Classes["CompendiumCollection"]["prototype"];
export type Folder = Classes["Folder"]["prototype"];
export type Item = Classes["Item"]["prototype"];
export type Macro = Classes["Macro"]["prototype"];
export type Scene = Classes["Scene"]["prototype"];
export type TokenDocument = Classes["TokenDocument"]["prototype"];
export type User = Classes["User"]["prototype"];
