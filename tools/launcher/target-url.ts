import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const SCHEME = /^[a-z][a-z\d+.-]*:\/\/|^(?:about|data|javascript|mailto):/i;
const LOCAL_HOST = /^(?:localhost|\d+(?:\.\d+){3}|\[[\da-f:]+\])(?::\d+)?(?:[/?#]|$)/i;
const DOMAIN = /^(?:[\p{L}\d-]+\.)+(\p{L}{2,}|xn--[a-z\d-]+)(?::\d+)?(?:[/?#]|$)/u;
// `page.html` has the shape of a domain, but is a mistyped file far more often.
const FILE_ENDING = /^(?:[msx]?html?|mht|php|txt|md|xml|json|svg|pdf|png|jpe?g)$/i;

function checkFile(path: string): void {
  if (!existsSync(path)) throw new Error(`No such file: ${path}`);
  if (statSync(path).isDirectory()) throw new Error(`${path} is a folder. Name a file in it.`);
}

function checkedUrl(address: string): string {
  if (!URL.canParse(address)) throw new Error(`Not a valid URL: ${address}`);
  const url = new URL(address);
  if (url.protocol === 'file:') checkFile(fileURLToPath(url));
  else if (url.protocol !== 'http:' && url.protocol !== 'https:') {
    throw new Error(`Cannot open ${address}: only http, https and file addresses work.`);
  }
  return url.href;
}

/** The URL that a command-line argument means. A file that exists wins over a host of its name. */
export function targetUrl(input: string, baseDir: string): string {
  if (SCHEME.test(input)) return checkedUrl(input);
  const path = resolve(baseDir, input);
  if (!existsSync(path)) {
    if (LOCAL_HOST.test(input)) return checkedUrl(`http://${input}`);
    const ending = DOMAIN.exec(input)?.[1];
    if (ending && !FILE_ENDING.test(ending)) return checkedUrl(`https://${input}`);
  }
  checkFile(path);
  return pathToFileURL(path).href;
}
