import type { Choice } from "../lib/wire.js";

export * from "../lib/wire.js";
export type Mark = NonNullable<Choice["mark"]>;
