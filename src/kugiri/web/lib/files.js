import { el } from "./dom.js";

const LONGEST_NAME = 60;

/**
 * Hands the player a file.
 * @param {Blob} blob
 * @param {string} title made into a name that every system takes
 * @param {string} suffix such as `pdf`
 */
export function download(blob, title, suffix) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["kugiri"];
  const name = [...words.join("-")].slice(0, LONGEST_NAME).join("");
  const href = URL.createObjectURL(blob);
  el("a", { href, download: `${name}.${suffix}` }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A file's text. Windows' tools may have saved it as UTF-16, or with a byte-order mark.
 * @param {Blob} file
 * @param {TextDecoderOptions} [options]
 */
export async function textOf(file, options) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const little = bytes[0] === 0xff || bytes[1] === 0;
  const big = bytes[0] === 0xfe || bytes[0] === 0;
  return new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8", options).decode(bytes);
}
