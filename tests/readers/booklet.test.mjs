// Chromium shows and prints the booklet, and Poppler reads the PDF.
import assert from "node:assert/strict";
import { join } from "node:path";
import test, { after } from "node:test";
import { pathToFileURL } from "node:url";
import MarkdownIt from "markdown-it";
import { chromium } from "playwright-core";
import { adventure, cave, convert, convertAdventure, folder, forge, picture, program, read, run, write } from "./maps.mjs";

const browser = await chromium.launch({ executablePath: String(run("which", "chromium")).trim() });
const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
after(() => browser.close());

const papers = { a4: [210, 297], letter: [215.9, 279.4] };
const [WHITE, FLOOR, GRID] = [0xffffff, 0xfffdf7, 0xbdb6a9];

const open = (file) => page.goto(String(pathToFileURL(join(folder, file))), { timeout: 0 });

/** Returns the text of each page, in the order that it was set. */
async function print(file, options = { preferCSSPageSize: true }) {
  await open(file);
  write("printed.pdf", await page.pdf(options));
  return String(run("pdftotext", "-raw", "printed.pdf", "-")).split("\f").slice(0, -1);
}

function printedPage(index, dpi) {
  const number = String(index + 1);
  return picture(run("pdftoppm", "-png", "-r", String(dpi), "-f", number, "-l", number, "printed.pdf"));
}

function assertPaper(name) {
  const [, width, height] = /Page size: +([\d.]+) x ([\d.]+)/.exec(run("pdfinfo", "printed.pdf"));
  [width, height].forEach((points, i) => assert.ok(Math.abs((points * 25.4) / 72 - papers[name][i]) < 0.5));
}

/** The bare paper at the left, right, top and bottom, in pixels. */
function margins(image) {
  const bare = [Infinity, Infinity, Infinity, Infinity];
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      if (image.at(x, y) === WHITE) continue;
      [x, image.width - 1 - x, y, image.height - 1 - y].forEach((gap, i) => (bare[i] = Math.min(bare[i], gap)));
    }
  }
  return bare;
}

/** Without what setting may change: spaces, ligatures and the case of small capitals. */
const letters = (text) => text.normalize("NFKC").toLowerCase().replace(/[^a-z0-9]/g, "");

/** Saves a changed copy of a map. */
function changed(map, name, edit) {
  const copy = { ...structuredClone(map), name: undefined };
  edit(copy);
  write(`${name}.json`, JSON.stringify(copy));
  return { ...copy, name };
}

test("a booklet prints with nothing clipped and no entry split", async () => {
  const wordy = changed(forge, "wordy", (map) => {
    map.title = "W".repeat(300);
    map.rooms.forEach((room, i) => {
      room.name = "Long".repeat(20);
      room.notes = [{ kind: "monster", text: `${"x".repeat(150)} ${"and on ".repeat(60 + 40 * i)}` }];
    });
  });
  for (const [paper, file] of [
    ["a4", () => convertAdventure("html")],
    ["letter", () => convertAdventure("html", "--paper", "letter")],
    ["letter", () => convert(wordy, "html", "--paper", "letter")],
  ]) {
    const pages = (await print(file())).map(letters);
    assertPaper(paper);
    const whole = await page.locator("article, .table, h1, .hook").allTextContents();
    assert.ok(whole.length > 3);
    for (const text of whole.map((each) => letters(each).replace(/\d/g, ""))) {
      assert.ok(pages.some((printed) => printed.replace(/\d/g, "").includes(text)), text);
    }
    // A map's page has its heading, its north arrow and scale, and the end of its legend.
    for (const chapter of await page.locator(".keyed").all()) {
      const parts = await chapter.locator("h2 span, .scale, .north, .legend text:last-child").allTextContents();
      assert.equal(parts.length, 4);
      assert.ok(pages.some((printed) => parts.every((part) => printed.includes(letters(part)))), String(parts));
    }
    pages.forEach((text, index) => {
      assert.ok(text.length > 20, `page ${index + 1} is blank`);
      assert.ok(Math.min(...margins(printedPage(index, 25.4))) >= 4, `page ${index + 1} reaches the edge`);
    });
  }
});

test("handouts are a page for each floor", async () => {
  const pages = await print(convertAdventure("html", "--view", "player"));
  assert.equal(pages.length, adventure().length);
  for (const text of pages) assert.match(text, /1 square = 5\sft/);
});

test("on screen, the map and the entries lead to each other", async () => {
  await open(convertAdventure("html"));
  assert.equal(await page.locator("script, link, img").count(), 0);
  const [, second] = adventure();
  for (const [index, { center }] of second.rooms.entries()) {
    const entry = page.locator(`#f2-r${index + 1}`);
    await entry.locator("h3 a").click();
    assert.equal(await page.locator(":target").getAttribute("id"), `f2-m${index + 1}`);
    const { x, y } = await page.locator("#f2 .chart").evaluate((chart, tile) => {
      return new DOMPoint(400 * tile[0] + 200, 400 * tile[1] + 200).matrixTransform(chart.getScreenCTM()).toJSON();
    }, center);
    await page.mouse.click(x, y);
    assert.equal(await page.locator(":target").getAttribute("id"), `f2-r${index + 1}`);
  }
});

/** The middles of the runs of a colour along a line of pixels. */
function linesOf(length, colorAt, color) {
  const middles = [];
  for (let at = 0; at < length; at++) {
    const start = at;
    while (at < length && colorAt(at) === color) at++;
    if (at > start && at - start < 20) middles.push((start + at) / 2);
  }
  return middles;
}

test("a battle map's squares and ruler measure true in the PDF", async () => {
  const wall = "#".repeat(32);
  write("hall.txt", [wall, ...Array(36).fill(`#${".".repeat(30)}#`), wall, ""].join("\n"));
  write("hall.json", run(program, "convert", "hall.txt", "--format", "json"));
  const pixelsPerMillimeter = 10;
  for (const [paper, square, millimeters] of [["a4", "1in", 25.4], ["letter", "1in", 25.4], ["a4", "30mm", 30]]) {
    const pages = await print(convert({ name: "hall" }, "html", "--square", square, "--paper", paper));
    assertPaper(paper);
    const middle = pages.findIndex((text) => text.includes("heet B2"));
    assert.deepEqual(pages[middle].match(/joins\s*\w+/g).map(letters).sort(), ["joinsa2", "joinsb1", "joinsb3", "joinsc2"]);
    const image = printedPage(middle, 25.4 * pixelsPerMillimeter);
    const across = linesOf(image.width, (x) => image.at(x, 350), GRID);
    const down = linesOf(image.height, (y) => image.at(Math.round(across[0]) + 100, y), GRID);
    for (const lines of [across, down]) {
      // The overlap has the lines of both edges.
      assert.ok(lines.length >= 6, String(lines));
      lines.forEach((at, i) => assert.ok(Math.abs(at - lines[0] - i * millimeters * pixelsPerMillimeter) <= 2, String(lines)));
    }
    assert.equal(image.at(Math.round(across[0]) - 30, 350), FLOOR, "the overlap");
    assert.ok(Math.min(...margins(image)) >= 6.35 * pixelsPerMillimeter);

    const words = String(run("pdftotext", "-bbox", "-l", "1", "printed.pdf", "-"));
    const marks = [...words.matchAll(/xMin="([\d.]+)" yMin="([\d.]+)"[^>]*>([04])</g)].map((match) => match.slice(1).map(Number));
    const inches = marks.filter(([, y]) => y === Math.min(...marks.map((mark) => mark[1])));
    assert.ok(Math.abs(inches[1][0] - inches[0][0] - 4 * 72) < 0.6, String(inches));
  }
});

test("a battle map has an index of its sheets, and no empty one", async () => {
  const pages = await print(convert(cave, "html", "--square", "1in"));
  const listed = await page.locator(".index a").allTextContents();
  assert.deepEqual(pages.slice(1).map((text) => /heet (\w+)/.exec(text)[1]), listed);
  for (let index = 1; index < pages.length; index++) {
    const { data } = printedPage(index, 20);
    assert.ok(data.includes(Buffer.from([0xff, 0xfd, 0xf7, 0xff])), `${listed[index - 1]} has no floor`);
  }
});

test("a wide svg prints whole, on one page", async () => {
  const flags = ["--style", "ink", "--tile-size", "100", "--no-legend"];
  const margin = { left: "1cm", right: "1cm", top: "1cm", bottom: "1cm" };
  assert.equal((await print(convert(cave, "svg", ...flags), { format: "A4", margin })).length, 1);
  const image = printedPage(0, 100);
  const [left, right] = margins(image);
  assert.ok(Math.abs(left - right) <= 2 && left > 100 / 2.54, `${left} and ${right}`);
});

test("users' text stays text", async () => {
  const texts = [
    "<script>alert(1)</script> &amp; </title></style><img src=x>",
    "# *a* _b_ `c` [d](e) ![f](g) ~~h~~ | i | \\ <http://j> www.k.com https://l.com m@n.com",
    "1. one", "- dash", "+ plus", "> quote", "---", "    code", "===", "two\n\n# lines",
  ];
  const map = changed(forge, "texts & (more)", (copy) => {
    copy.title = texts[0];
    copy.notes = ["hook", "background", "wanderer", "floor"].flatMap((kind) => texts.map((text) => ({ kind, text })));
    copy.rooms[0].name = texts[1];
    copy.rooms[0].notes = texts.flatMap((text) => [{ kind: "read_aloud", text }, { kind: text.trim(), text }]);
  });
  const rendered = new MarkdownIt({ html: true, linkify: true }).render(String(read(convert(map, "md"))));
  write("markdown.html", `<meta charset="utf-8">${rendered}`);
  for (const file of [convert(map, "html"), "markdown.html"]) {
    await open(file);
    const shown = await page.locator("body").innerText();
    for (const text of texts) assert.ok(shown.split(text.trim()).length > 6, `${file}: ${text}`);
    assert.equal(await page.locator("script, code, em, s, hr, table, a[href]:not([href^='#'])").count(), 0, file);
    const pictures = await page.locator("img").evaluateAll((all) => all.map((image) => image.naturalWidth));
    assert.deepEqual(pictures, file === "markdown.html" ? [1000] : []);
  }
});
