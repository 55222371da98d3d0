/**
 * Walks that between them reach every screen. A tour's `walk(open, visit)` gets its apps from
 * `open` (as `launch`) and calls `visit(app, name)` at each screen. It must work in any language:
 * `app.button`, `app.menu` and `app.say` translate. `typed` lists words that are no catalogue's.
 */

export * from "./by-message";
export { fitting, practising } from "./coach";
export * from "./family-lessons";
export * from "./friend";
export * from "./games";
export * from "./hosting";
export * from "./household";
export * from "./learning";
export * from "./offline";
export * from "./online";
