import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export function launchChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.FRAUDKIT_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (executablePath === undefined)
    throw new Error("Put chromium on the PATH, or a browser's path in FRAUDKIT_CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** CIE 1976 L*a*b*, in which a distance of about 2.3 is just noticeable. */
function lab(rgb) {
  const [r, g, b] = rgb.map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  const [x, y, z] = [
    (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505,
    0.2126 * r + 0.7152 * g + 0.0722 * b,
    (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089,
  ].map((value) => (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The two of `colours` that look most alike under Chromium's simulation of a deficiency. */
export async function closestColours(browser, colours, deficiency) {
  const page = await browser.newPage({ viewport: { width: 100, height: 10 * colours.length } });
  const stripes = colours.map((colour) => `<div style="height:10px;background:${colour}"></div>`);
  await page.setContent(`<body style="margin:0">${stripes.join("")}`);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setEmulatedVisionDeficiency", { type: deficiency });
  const column = await page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return [...canvas.getImageData(50, 0, 1, image.height).data];
    },
    [...(await page.screenshot())],
  );
  await page.close();
  const seen = colours.map((_, i) => lab(column.slice(40 * i + 20, 40 * i + 23)));
  const pairs = seen.flatMap((a, i) =>
    seen.slice(0, i).map((b, j) => ({
      colours: [colours[j], colours[i]],
      distance: Math.hypot(...a.map((value, k) => value - b[k])),
    })),
  );
  return pairs.sort((a, b) => a.distance - b.distance)[0];
}
