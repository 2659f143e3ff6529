import { homedir } from 'node:os';
import { join } from 'node:path';

function places(commands: string[], macApps: string[], windowsFiles: string[]): string[] {
  if (process.platform === 'darwin') {
    const bundles = ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      macApps.map((app) => join(folder, `${app}.app`, 'Contents', 'MacOS', app)),
    );
    return [...commands, ...bundles];
  }
  if (process.platform === 'win32') {
    const files = ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)']
      .flatMap((name) => process.env[name] ?? [])
      .flatMap((folder) => windowsFiles.map((file) => join(folder, file)));
    return [...commands, ...files];
  }
  return commands;
}

export const CHROMIUM_PLACES = places(
  ['chromium', 'chromium-browser'],
  ['Chromium', 'Google Chrome for Testing'],
  ['Chromium/Application/chrome.exe'],
);

/** Edge comes first, because recent releases of Google Chrome ignore `--load-extension`. */
export const BRANDED_PLACES = places(
  ['microsoft-edge', 'google-chrome', 'google-chrome-stable'],
  ['Microsoft Edge', 'Google Chrome'],
  ['Microsoft/Edge/Application/msedge.exe', 'Google/Chrome/Application/chrome.exe'],
);

export const FIREFOX_PLACES = places(
  ['firefox-esr', 'firefox'],
  ['Firefox'],
  ['Mozilla Firefox/firefox.exe'],
);
