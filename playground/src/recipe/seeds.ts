/** The seed `by` places along. Text counts by a number at its end: `dragon`, `dragon 2`. */
export function neighbour(seed: string, by: number): string {
  if (by === 0) return seed;
  if (/^[+-]?\d+$/.test(seed)) return String(BigInt.asIntN(64, BigInt(seed) + BigInt(by)));
  const [, word = seed, count = "1"] = /^(.*) (-?\d{1,15})$/s.exec(seed) ?? [];
  const next = Number(count) + by;
  return next === 1 ? word : `${word} ${next}`;
}

export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}
