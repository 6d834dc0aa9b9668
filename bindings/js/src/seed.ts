import { badInput } from "./error.js";

/** A signed 64-bit integer, or text. Digits are that integer, and other text is hashed. */
export type Seed = number | bigint | string;

/** @internal A 64-bit integer, or text for the library to read or refuse. */
export function exactSeed(seed: Seed): bigint | string {
  if (typeof seed === "string") {
    // Encoding would silently replace it, and so give different seeds one map.
    if (/\p{Surrogate}/u.test(seed)) throw badInput("seed", "the text holds half a character");
    return seed;
  }
  if (typeof seed === "bigint") return BigInt.asIntN(64, seed) === seed ? seed : String(seed);
  if (Number.isSafeInteger(seed)) return BigInt(seed);
  throw badInput(
    "seed",
    Number.isInteger(seed)
      ? `${seed} is past 2^53, where numbers are rounded; pass a bigint or a string`
      : `${String(seed)} is not an integer or text`,
  );
}

/** @internal A number where that is exact. */
export function handySeed(seed: bigint): number | bigint {
  return Number.isSafeInteger(Number(seed)) ? Number(seed) : seed;
}

/** @internal Short enough to read out. */
export function randomSeed(): bigint {
  return BigInt(Math.floor(Math.random() * 1e9));
}
