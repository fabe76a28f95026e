/* What a function passed to `page.evaluate` finds on the page. */
declare const game: any;
declare const ui: any;
declare const canvas: any;
declare const foundry: any;
declare const CONFIG: any;
declare const Hooks: any;
declare const Actor: any;
declare const Item: any;
declare const ChatMessage: any;
declare const Combat: any;
declare const Scene: any;
declare const Roll: any;
declare const fromUuid: any;
declare const practiceTable: any;
