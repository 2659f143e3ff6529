import type { Control, OverlayExample } from './overlay-examples';
import type { Random } from './random';

const BOXES = {
  modal: [
    'top:50%;left:50%;transform:translate(-50%,-50%);width:460px;max-width:80%',
    'top:25%;left:30%;width:40%',
  ],
  bar: ['left:0;right:0;bottom:0', 'left:0;right:0;top:0'],
  corner: [
    'left:20px;bottom:20px;width:320px',
    'right:20px;bottom:20px;width:300px',
    'right:20px;top:20px;width:320px',
  ],
};

function escaped(text: string): string {
  return text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function drawControl({ kind, text }: Control, random: Random): string {
  const words = escaped(text);
  if (kind === 'cross')
    return random.pick([
      '<button aria-label="Close">×</button>',
      '<button>×</button>',
      '<a href="#">✕</a>',
    ]);
  if (kind === 'link') return `<a href="/${random.word()}">${words}</a>`;
  if (kind === 'button')
    return random.chance(0.8) ? `<button>${words}</button>` : `<a href="#">${words}</a>`;
  if (kind === 'select') return `<select><option>${words}</option></select>`;
  if (kind === 'checkbox' || kind === 'radio')
    return `<label><input type="${kind}"> ${words}</label>`;
  return random.chance(0.6)
    ? `<input type="${kind}" placeholder="${words}">`
    : `<label>${words} <input type="${kind}"></label>`;
}

/** Markup for an example, over the page or as a box in it. `attributes` go on its outermost element. */
export function drawOverlay(
  example: OverlayExample,
  floats: boolean,
  attributes: string,
  random: Random,
): string {
  const { place, heading, body, controls } = example;
  const [title, line] = [
    random.pick(['h2', 'h3', 'h4', 'strong']),
    random.pick(['p', 'p', 'div', 'span']),
  ];
  const row = controls.map((control) => drawControl(control, random)).join(' ');
  const wrapper = row.includes('<input') && random.chance(0.7) ? 'form' : 'div';
  const inside = [
    heading && `<${title}>${escaped(heading)}</${title}> `,
    body && `<${line}>${escaped(body)}</${line}> `,
    row && (wrapper === 'form' || random.chance(0.5) ? `<${wrapper}>${row}</${wrapper}>` : row),
  ].join('');
  const look = `padding:${random.between(10, 24)}px;${random.pick(['background:#eef', 'border:1px solid;background:#fff', 'background:#222;color:#fff'])}`;
  const name = random.chance(0.5) ? `class="${random.word()}"` : '';
  if (!floats) return `<div ${name} ${attributes} style="${look}">${inside}</div>`;
  if (place === 'modal' && random.chance(0.5))
    return `<div ${name} ${attributes} style="position:fixed;inset:0;background:#0008;z-index:999"><div role="dialog" style="margin:200px auto;max-width:440px;${look}">${inside}</div></div>`;
  return `<div ${name} ${attributes} style="position:fixed;z-index:999;${random.pick(BOXES[place])};${look}">${inside}</div>`;
}
