// screenshot.mjs FILE: takes the manual's picture of the built site.
import { button, startSite } from "./support.mjs";

const site = await startSite();
const { page } = await site.open("#preset=crypt&seed=7&depth=0", {
  viewport: { width: 1560, height: 860 },
});
await button(page, "Walkthrough").click();
await page.locator(".presets .card:last-child canvas").waitFor();
await page.waitForTimeout(500);
await page.screenshot({ path: process.argv[2] });
await site.close();
