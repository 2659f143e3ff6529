import { createElement as h, useState } from 'react';

export function App({ texts }) {
  const [miles, setMiles] = useState(false);
  const paragraphs = texts.map((text) => h('p', { key: text, 'data-t': 1 }, text));
  return h(
    'div',
    null,
    h('nav', { className: 'h3d' }, h('a', { href: '/' }, 'Home'), h('a', { href: '/t' }, 'Travel')),
    h(
      'div',
      { className: 'c5m' },
      h('h1', { 'data-t': 1 }, 'The last night train'),
      paragraphs.slice(0, 3),
      h(
        'div',
        { 'data-t': 0, className: miles ? 'w8e x1' : 'w8e' },
        h('div', { className: 'n2c' }, 'Advertisement'),
        h('iframe', { src: 'https://s3.bidhaus.example/r/1', width: 300, height: 250 }),
      ),
      h(
        'p',
        { 'data-t': 1 },
        'From the coast to the capital, by way of the pass, the line runs for ',
        h('button', { id: 'b1', onClick: () => setMiles(true) }, miles ? '308 miles' : '496 km'),
      ),
      paragraphs.slice(3),
    ),
    h(
      'div',
      { 'data-t': 0, style: { position: 'fixed', inset: 'auto 0 0', padding: 20, zIndex: 99 } },
      'We use cookies to analyse traffic. ',
      h('button', null, 'Accept all'),
    ),
  );
}

export function Document({ texts, css }) {
  return h(
    'html',
    { lang: 'en' },
    h('head', null, h('title', null, 'The last night train'), h('style', null, css)),
    h('body', null, h(App, { texts })),
  );
}
