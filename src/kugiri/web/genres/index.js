/** @import { Genre } from "../types.js" */
import { santoitchi } from "./santoitchi/index.js";
import { sashigane } from "./sashigane/index.js";

/** @type {Record<string, Genre>} */
export const GENRES = { sashigane, santoitchi };
