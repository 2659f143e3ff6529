import { PANEL, type Setup } from '../support/page';

// Each script defines `open()`, runs `trigger`, and notes `closed` from the library's own callback.

export function reactModal(html: string, trigger: string): Setup {
  return {
    style: '.ReactModal__Body--open{overflow:hidden}',
    after: '<div id="v2"></div>',
    script: `import { createRoot, h, useState } from '/bundles/react.js';
      import Modal from '/bundles/react-modal.js';
      function Box() {
        const [isOpen, setOpen] = useState(true);
        return h(Modal, { isOpen, appElement: r0, style: { content: { inset: '200px 380px' } }, onAfterClose: () => note('closed') },
          h('div', { dangerouslySetInnerHTML: { __html: ${JSON.stringify(html)} } }),
          h('button', { className: 'q1c', onClick: () => setOpen(false) }, 'Close'));
      }
      const open = () => createRoot(v2).render(h(Box));
      ${trigger}`,
  };
}

export function vaul(title: string, html: string, trigger: string): Setup {
  return {
    style:
      '.q2a{position:fixed;inset:0;background:#0006}.q2b{position:fixed;inset:auto 0 0;padding:32px;background:#fff}',
    after: '<div id="v2"></div>',
    script: `import { createRoot, h } from '/bundles/react.js';
      import { Drawer } from '/bundles/vaul.js';
      const open = () => createRoot(v2).render(
        h(Drawer.Root, { defaultOpen: true, onOpenChange: (isOpen) => isOpen || note('closed') },
          h(Drawer.Portal, null,
            h(Drawer.Overlay, { className: 'q2a' }),
            h(Drawer.Content, { className: 'q2b', 'aria-describedby': undefined },
              h(Drawer.Title, null, ${JSON.stringify(title)}),
              h('div', { dangerouslySetInnerHTML: { __html: ${JSON.stringify(html)} } }),
              h(Drawer.Close, { className: 'q2c' }, 'Not now')))));
      ${trigger}`,
  };
}

/** Lenis holds the page still by cancelling the wheel. */
export function a11yDialog(html: string, trigger: string): Setup {
  return {
    files: [
      'lenis/dist/lenis.css',
      'lenis/dist/lenis.min.js',
      'a11y-dialog/dist/a11y-dialog.min.js',
    ],
    style: `#v2[aria-hidden]{display:none}#v2,.q3a{position:fixed;inset:0}.q3a{background:#222c}.q3b{${PANEL}}`,
    after: `<div id="v2" aria-hidden="true"><div class="q3a"></div><div class="q3b" role="document">
      <button data-a11y-dialog-hide aria-label="Close dialog" style="float:right">×</button>${html}</div></div>`,
    script: `const lenis = new Lenis({ autoRaf: true, smoothWheel: false });
      const dialog = new A11yDialog(v2).on('show', () => lenis.stop()).on('hide', () => { lenis.start(); note('closed'); });
      const open = () => dialog.show();
      ${trigger}`,
  };
}

export function tingle(html: string, trigger: string): Setup {
  return {
    files: ['tingle.js/dist/tingle.min.css', 'tingle.js/dist/tingle.min.js'],
    script: `const modal = new tingle.modal({ closeMethods: ['button'], onClose: () => note('closed') });
      modal.setContent(${JSON.stringify(html)});
      const open = () => modal.open();
      ${trigger}`,
  };
}

export function uikit(kind: 'modal' | 'offcanvas', html: string, trigger: string): Setup {
  const box = kind === 'modal' ? 'uk-modal-dialog uk-modal-body' : 'uk-offcanvas-bar';
  const close = kind === 'modal' ? 'uk-modal-close-default' : 'uk-offcanvas-close';
  return {
    files: ['uikit/dist/css/uikit.min.css', 'uikit/dist/js/uikit.min.js'],
    after: `<div id="v2" uk-${kind}="overlay: true"><div class="${box}"><button class="${close}" type="button" uk-close></button>${html}</div></div>`,
    script: `v2.addEventListener('hidden', () => note('closed'));
      const open = () => UIkit.${kind}(v2).show();
      ${trigger}`,
  };
}

export function alertify(
  title: string,
  html: string,
  labels: { ok: string; cancel: string },
  confirmed: string,
  trigger: string,
): Setup {
  return {
    files: [
      'alertifyjs/build/css/alertify.min.css',
      'alertifyjs/build/css/themes/default.min.css',
      'alertifyjs/build/alertify.min.js',
    ],
    script: `const open = () => alertify
        .confirm(${JSON.stringify(title)}, ${JSON.stringify(html)}, () => note('${confirmed}'), () => note('closed'))
        .set('labels', ${JSON.stringify(labels)});
      ${trigger}`,
  };
}
