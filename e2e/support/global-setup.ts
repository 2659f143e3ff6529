import { buildExtension } from '../../tools/browser/extension';
import { ensureChromium } from '../../tools/setup/chromium';
import { ensureFirefox } from '../../tools/setup/firefox';
import { prepareLibraries } from '../libraries/support/prepare';

export default async function globalSetup() {
  await ensureChromium();
  await ensureFirefox();
  await prepareLibraries();
  process.env.WINNOW_DIST ??= await buildExtension();
}
