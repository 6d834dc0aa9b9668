import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support.mjs";

/** Asserts that `count` more calls need no more memory than the first few hundred did. */
async function assertFlat(count, use) {
  const uc = await load();
  for (let i = 0; i < 300; i++) use(uc, i);
  const before = uc.memoryBytes;
  for (let i = 0; i < count; i++) use(uc, i);
  assert.equal(uc.memoryBytes, before);
}

test("memory is flat over 100,000 maps in one synchronous loop", () =>
  assertFlat(100_000, (uc, seed) => uc.generate({}, seed).checksum));

test("memory is flat over changing recipes, errors and all that a map gives", () =>
  assertFlat(1500, (uc, i) => {
    const description = `${i}`.padEnd(20_000);
    const map = uc.generate({ description, layout: { density: i / 1500 } }, `seed ${i}`);
    assert.ok(
      map.roomGrid && map.distances() && map.lockZones() && map.check() && map.export("csv"),
    );
    assert.throws(() => uc.generate({ description, width: -i }, 1));
  }));

test("memory is flat over jobs that are finished or cancelled", () =>
  assertFlat(3000, (uc, seed) => {
    const job = uc.begin({}, seed);
    job.step(seed % 2 ? 5000 : Infinity);
    job.cancel();
  }));

test("jobs that are dropped unfinished are freed by the garbage collector", async () => {
  const uc = await load();
  const sizes = [];
  for (let round = 0; round < 30; round++) {
    for (let seed = 0; seed < 10; seed++) uc.begin({ width: 1000, height: 1000 }, seed).step(5000);
    globalThis.gc();
    await new Promise((resume) => setTimeout(resume, 5));
    sizes.push(uc.memoryBytes);
  }
  // Kept, the jobs' tiles alone would take 300 MB.
  assert.ok(sizes.at(-1) < 150e6, String(sizes));
});

test("running out of memory is an error, from which the library recovers", async () => {
  const uc = await load();
  const { checksum } = uc.generate("crypt", 1);
  const jobs = [];
  // A job allocates its tiles at once but clears them step by step, so few pages are touched.
  const hoard = () => {
    while (jobs.length < 100)
      jobs[jobs.push(uc.begin({ width: 8192, height: 8192 }, 1)) - 1].step(100);
  };
  assert.throws(hoard, { name: "UndercroftError", code: "out_of_memory" });
  for (const job of jobs) job.cancel();
  uc.begin({ width: 8192, height: 8192 }, 1).step(100);
  assert.equal(uc.generate("crypt", 1).checksum, checksum);
});

test("a map and a job outlive any number of later ones", async () => {
  const uc = await load();
  const recipe = { layout: { kind: "halls" }, passes: [{ kind: "doors" }] };
  const expected = uc.generate(recipe, 1).toJSON();
  const job = uc.begin(recipe, 1);
  job.step(5000);
  const workDone = job.workDone;
  const kept = [uc.generate(recipe, 1), uc.readMap(JSON.stringify(expected))];
  recipe.width = 30;
  kept[0].tiles.fill(9);

  for (let seed = 0; seed < 1000; seed++) uc.generate({ description: `${seed}` }, seed);
  uc.generate({ width: 2048, height: 2048 }, 1);

  job.step(100);
  assert.equal(job.workDone, workDone + 100);
  job.step(Infinity);
  for (const map of [...kept, job.take()]) assert.deepEqual(map.toJSON(), expected);
});
