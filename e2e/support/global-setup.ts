import { buildExtension } from '../../tools/browser/extension';
import { ensureChromium } from '../../tools/setup/chromium';

export default async function globalSetup() {
  await ensureChromium();
  process.env.WINNOW_DIST ??= await buildExtension();
}
