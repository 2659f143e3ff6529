import { buildExtension } from '../../tools/browser/extension';
import { ensureChromium } from '../../tools/setup/chromium';
import { ensureFirefox } from '../../tools/setup/firefox';

export default async function globalSetup() {
  await ensureChromium();
  await ensureFirefox();
  process.env.WINNOW_DIST ??= await buildExtension();
}
