import { expect, test } from 'vitest';
import * as blocks from './blocks';

const PATTERNS = { ...blocks };

test.each<[keyof typeof blocks, string[], string[]]>([
  ['SHARE', ['share this', 'поделиться:', 'lineでシェア'], ['shareholders', 'mitteilen']],
  ['FOLLOW', ['síguenos en', 'śledź nas', 'تابعنا على'], ['unlike usual']],
  ['PAGE_TOOL', ['copy link', 'ещё', '印刷する'], ['print is not dead']],
  ['SIGN_IN', ['log in', 'вход'], ['blog index', 'входящие']],
  ['DONATE', ['can you chip in?', 'दान करें'], ['मतदान करें', 'δωρεάν', 'well done']],
  ['CLOSE', ['×', 'close ×', 'schließen'], ['close account']],
  ['PREVIEW', ['ad preview', 'anzeigenvorschau', '广告预览'], ['reviews']],
  ['SMALL_PRINT', ['no spam, ever', 'вы соглашаетесь'], ['midterms']],
  ['SIGNUP_BUTTON', ['sign me up', "je m'abonne", 'zapisz się'], ['unsubscribe', 'zapisz']],
  ['OTHER_REQUEST', ['track your order', 'mot de passe'], ['border', 'democracy']],
  ['DIGEST', ['every friday', 'wöchentlich', '毎週'], ['digestion']],
  ['ABOUT_ADS', ['/media-kit', '/ads/new', 'реклама'], ['/downloads', '/admin']],
  ['ABOUT_DONATING', ['/support_us', 'faire un don'], ['london', "don't miss"]],
])('%s keeps to whole words', (key, found, missed) => {
  expect([...found, ...missed].filter((text) => PATTERNS[key].test(text))).toEqual(found);
});
