import { expect, type Page } from 'playwright/test';
import type { Winnow } from './fixtures';
import { FOOTER, HEADER, html, paragraphs, SIDEBAR } from './pages';

export interface Drawing {
  kind: 'scan' | 'banner' | 'plain';
  /** Another seed gives another picture of the same shape and colours. */
  seed?: number;
  scale?: number;
  type?: string;
}

/** Runs in a page, and returns a `data:` address. */
export function draw({ kind, seed = 1, scale = 1, type = 'image/png' }: Drawing) {
  const [width, height] = kind === 'scan' ? [700, 900] : [600, 240];
  const canvas = Object.assign(document.createElement('canvas'), {
    width: scale * width,
    height: scale * height,
  });
  const pen = canvas.getContext('2d')!;
  let state = seed;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  pen.scale(scale, scale);
  pen.fillStyle = '#f3ecd8';
  pen.fillRect(0, 0, width, height);
  if (kind === 'scan') {
    const words =
      'the river rose through night and by morning lower meadows had become a shallow lake'.split(
        ' ',
      );
    pen.rotate(0.01);
    pen.font = '17px serif';
    pen.fillStyle = '#222';
    for (let y = 40; y < height - 20; y += 25)
      pen.fillText(
        Array.from({ length: 14 }, () => words[Math.floor(next() * words.length)]).join(' '),
        30,
        y,
        640,
      );
  }
  for (let blot = 0; kind === 'banner' && blot < 40; blot++) {
    pen.fillStyle = `hsl(${9 * blot} 70% ${25 + blot}%)`;
    pen.beginPath();
    pen.arc(next() * width, next() * height, 8 + 40 * next(), 0, 7);
    pen.fill();
  }
  return canvas.toDataURL(type, 0.5);
}

export function bytesOf(address: string) {
  return Buffer.from(address.split(',')[1], 'base64');
}

/** Its only prose is not its content. */
export function scannedArticle(picture: string) {
  return html(
    `${HEADER}<div class="layout"><div><h1>The river rises again</h1><div id="sheet">${picture}</div></div>${SIDEBAR}</div>${FOOTER}`,
  );
}

/** The scan stands apart from the text that Focus would take for the whole content. */
export function articleBesideScan(picture: string) {
  return html(
    `${HEADER}<article><h1>The river rises again</h1>${paragraphs(30)}</article>
    <div><div id="sheet">${picture}</div>${SIDEBAR.repeat(4)}</div>${FOOTER}`,
  );
}

export async function servePicture(winnow: Winnow, url: string, drawing: Drawing) {
  const address = await (await winnow.session.controlPage()).evaluate(draw, drawing);
  winnow.serve(url, bytesOf(address), { 'content-type': drawing.type ?? 'image/png' });
}

export function expectTally(winnow: Winnow, page: Page) {
  return expect.poll(async () => (await winnow.report(page)).pictures);
}
