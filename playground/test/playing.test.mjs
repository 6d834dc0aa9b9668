import assert from "node:assert/strict";
import {
  back,
  button,
  cli,
  cliMap,
  hasFragment,
  isFirefox,
  noDoubleClicks,
  openFile,
  pageTests,
  settled,
  shows,
} from "./support.mjs";

const test = await pageTests();
const arrows = { "0,-1": "ArrowUp", "0,1": "ArrowDown", "-1,0": "ArrowLeft", "1,0": "ArrowRight" };

const says = (page, text) => page.getByRole("status").getByText(text).waitFor();
const belongings = (page) => page.getByRole("group", { name: "Belongings" });

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function walkThrough(page, map, flags = []) {
  const { walkthrough } = JSON.parse(cli(["check", "-", "--json", ...flags], JSON.stringify(map)));
  const { route } = walkthrough;
  await press(
    page,
    route.slice(1).map(([x, y], i) => arrows[[x - route[i][0], y - route[i][1]]]),
  );
  return walkthrough;
}

test(
  "a locked level is played to its exit, and the stairs lead down and back",
  { at: "#preset=crypt&seed=7&width=48&height=36&depth=0" },
  async (page) => {
    const floor = (depth) => cliMap(`--preset crypt --seed 7 --size 48x36 --depth ${depth}`);

    await page.getByRole("application").press("Enter");
    await says(page, "Find the stairs down.");
    const { length } = await walkThrough(page, floor(0));
    await says(page, `You reached the exit in ${length} steps.`);
    assert.match(await belongings(page).innerText(), /red key.*blue key/s);

    // Held down, so that it repeats.
    for (let i = 0; i < 2; i++) {
      await page.keyboard.down("Enter");
      await shows(page, floor(1));
    }
    await page.keyboard.up("Enter");
    await page.getByRole("button", { name: "Go up" }).waitFor();
    assert.doesNotMatch(await belongings(page).innerText(), /key/);
    await page.keyboard.press("Enter");
    await shows(page, floor(0));
    await belongings(page).getByText("blue key").waitFor();

    await page
      .getByRole("button", { name: "Go down" })
      .click({ clickCount: noDoubleClicks ? 1 : 2, delay: 100 });
    await shows(page, floor(1));
    await back(page);
    await button(page, "Play").click();
    await belongings(page).getByText("Floor 1").waitFor();

    await page.getByRole("heading", { name: "Statistics" }).click();
    await page.keyboard.press("Escape");
    await button(page, "Play").waitFor();
  },
);

test(
  "walls, locks, spent keys and secret doors each stop the player",
  { at: "#seed=1" },
  async (page) => {
    const wall = Array(10).fill(1);
    const level = {
      grid: [wall, [1, 0, 0, 2, 2, 2, 0, 2, 0, 1], [1, 1, 1, 1, 1, 0, 1, 1, 1, 1], wall],
      entrance: [2, 1],
      exit: [8, 1],
      doors: [
        { x: 3, y: 1, secret: false, key: "small" },
        { x: 4, y: 1, secret: true, key: null },
        { x: 7, y: 1, secret: false, key: "small" },
      ],
      markers: [
        { x: 1, y: 1, kind: "key", tag: "small" },
        { x: 5, y: 2, kind: "key", tag: "small" },
      ],
    };
    await openFile(page, "corridor.json", JSON.stringify(level));
    await page.getByText("This map is your own").waitFor();
    await button(page, "Play").click();
    await says(page, "Find the stairs down.");

    for (const [keys, message, steps] of [
      ["w", "A wall is in the way.", 0],
      ["d", "The door is locked. It needs a small key.", 0],
      ["a", "You take a small key.", 1],
      ["dd", "You unlock the door with a small key.", 3],
      ["d", "You find a secret door!", 3],
      ["dddd", "The door is locked. It needs a small key.", 6],
      ["aswddd", "You reached the exit in 12 steps.", 12],
    ]) {
      await press(page, keys);
      await says(page, message);
      assert.match(await belongings(page).innerText(), new RegExp(`^\\s*${steps} step`));
    }
  },
);

test(
  "obstacles and one-way doors stop the player, and a misspelt key is pointed out",
  { at: "#seed=1" },
  async (page) => {
    const level = {
      grid: [
        [3, 0, 2, 0, 3, 0],
        [1, 1, 1, 0, 1, 1],
      ],
      terrains: [{ name: "lava", needs: "boots" }],
      terrain_grid: [[-1, -1, -1, -1, 0, -1], Array(6).fill(-1)],
      entrance: [1, 0],
      exit: [5, 0],
      doors: [{ x: 2, y: 0, one_way: "east" }],
      markers: [{ x: 3, y: 1, kind: "key", tag: "boots" }],
      tilte: "Forge",
    };
    await openFile(page, "forge.json", JSON.stringify(level));
    await page.getByText('did you mean "title"?').waitFor();
    await page.getByText("Cross the lava with the boots key").waitFor();
    await button(page, "Play").click();
    await says(page, "Find the stairs down.");
    for (const [keys, message] of [
      ["a", "Something is in the way."],
      ["dda", "The door leads only east."],
      ["d", "The lava needs the boots key."],
      ["swdd", "You reached the exit in 6 steps."],
    ]) {
      await press(page, keys);
      await says(page, message);
    }
  },
);

const tomb = {
  width: 32,
  height: 24,
  seed: 1,
  layout: { kind: "halls" },
  floors: [{}, {}],
  passes: [{ kind: "locks", count: 0, carried: [{ tag: "skull", key_depth: 0, lock_depth: 1 }] }],
};

test("a key is carried to its lock on the floor below", { at: "#seed=1" }, async (page) => {
  const [top, bottom] = [0, 1].map((depth) => cliMap(`- --depth ${depth}`, JSON.stringify(tomb)));
  await openFile(page, "tomb.json", JSON.stringify(tomb));
  await shows(page, top);
  await button(page, "Play").click();
  await says(page, "Find the stairs down.");
  const key = top.markers.find(({ tag }) => tag === "skull");
  const legs = [top.entrance, [key.x, key.y], top.exit];
  for (const i of [0, 1])
    await walkThrough(page, { grid: top.grid, entrance: legs[i], exit: legs[i + 1] });
  await page.keyboard.press("Enter");
  await shows(page, bottom);
  await page.getByText("with the skull key from above").waitFor();
  await walkThrough(page, bottom, ["--key", "skull"]);
  await says(page, "You reached the goal");
});

test("floors are offered only where they line up", {}, async (page) => {
  const [top, below] = [0, 1].map((depth) => cliMap(`--preset crypt --seed 7 --depth ${depth}`));
  assert.deepEqual(below.entrance, top.exit);
  await shows(page, top);
  await button(page, "Floor below").click();
  await shows(page, below);

  await page.evaluate(() => (location.hash = "seed=7&depth=0"));
  await shows(page, cliMap("--seed 7 --depth 0"));
  await page.getByLabel("Kind").selectOption("classic");
  const classic = cliMap("--seed 7 --layout classic");
  await shows(page, classic);
  await button(page, "Play").click();
  await says(page, "Find the stairs down.");
  await walkThrough(page, classic);
  await says(page, "You reached the exit");
  assert.equal(await page.getByRole("button", { name: /Go down|Floor below/ }).count(), 0);
});

test(
  "a held button of the touch pad goes on walking",
  { at: "#seed=1", isMobile: true, hasTouch: true, skip: isFirefox },
  async (page) => {
    await openFile(page, "hall.txt", "########\n#<....>#\n########\n");
    await hasFragment(page, "#your-own-map");
    await settled(page);
    await button(page, "Play").tap();
    await button(page, "East").hover();
    await page.mouse.down();
    await belongings(page).getByText("5 steps").waitFor();
  },
);
