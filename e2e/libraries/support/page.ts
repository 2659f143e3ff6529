import { site, story } from '../../hard-cases/site';

export interface Setup {
  /** Stylesheets and classic scripts, as paths in node_modules. */
  files?: string[];
  style?: string;
  /** Markup in the story, in view without scrolling. */
  inside?: string;
  /** Markup at the end of the body. */
  after?: string;
  /** A module. It tells the test what happened by calling `note(text)`. */
  script: string;
}

/** The black and white edge shows in a screenshot whether anything dims or blurs the page. */
const STYLE = '#r0{border-left:4px solid #000;padding-left:4px;background:#fff;color:#000}';

const CONTROLS = `<p><a id="k1" href="#k1">Route</a> <a id="k2" href="#k2">Fares</a> <a id="k3" href="#k3">Berths</a>
  <button id="k4" onclick="note('clicked')">Mark as read</button> <input id="k5" aria-label="Station"></p>
  <p><span id="k6">Departures are daily</span></p>`;

/** Long enough that no timer could tie what opens to the click that asked for it. */
export const SLOW = 3500;

export const PANEL =
  'position:fixed;top:30%;left:50%;margin-left:-230px;width:460px;padding:24px;background:#fff;z-index:9001';

/** The control that `ask` presses. */
export function opener(label: string) {
  return `<p><button id="k7">${label}</button></p>`;
}

/** Script that calls the page's `open()` when the opener is clicked, or `delay` ms later. */
export function onClick(delay = 0) {
  return delay ? `k7.onclick = () => setTimeout(open, ${delay});` : 'k7.onclick = () => open();';
}

/** Script that calls the page's `open()` with nobody asking. */
export function onTimer(delay = 400) {
  return `setTimeout(open, ${delay});`;
}

export function pageOf({ files = [], style = '', inside = '', after = '', script }: Setup) {
  const tags = files.map((file) =>
    file.endsWith('.css')
      ? `<link rel="stylesheet" href="/npm/${file}">`
      : `<script src="/npm/${file}"></script>`,
  );
  return site(story('', 24).replace('</h1>', `</h1>${CONTROLS}${inside}`), {
    style: STYLE + style,
    after: `${after}<script type="module">${script}</script>`,
  }).replace(
    '<style>',
    `<script>window.notes = []; window.note = (text) => void notes.push(text)</script>${tags.join('')}<style>`,
  );
}

/** A button that notes `text`, and that tests find as `#k9`. */
export function button(label: string, text: 'done' | 'subscribed') {
  return `<button id="k9" type="button" onclick="note('${text}')">${label}</button>`;
}

export const EMAIL = '<input type="email" placeholder="Email address">';

/** Gives a setup a control that calls its `open()` at once, as a site's footer has. */
export function withFooterLink(setup: Setup, label: string): Setup {
  return {
    ...setup,
    script: `${setup.script}
      document.querySelector('.f9k ul').insertAdjacentHTML('beforeend', '<li><a id="k7" href="#">${label}</a></li>');
      k7.onclick = (event) => { event.preventDefault(); open(); };`,
  };
}

/** The place of an embed that waits for consent. */
export function embed(html: string) {
  return `<div id="k8" style="width:400px;min-height:225px">${html}</div>`;
}
