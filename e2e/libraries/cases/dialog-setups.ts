import { PANEL, type Setup } from '../support/page';

// Each script defines `open()`, runs `trigger`, and notes `closed` from the library's own callback.

export function radix(title: string, html: string, trigger: string): Setup {
  return {
    style: `.z4a{position:fixed;inset:0;background:#0007;backdrop-filter:blur(3px)}.z4b{${PANEL}}.z4c{position:absolute;top:8px;right:8px}`,
    after: '<div id="v2"></div>',
    script: `import { createRoot, h } from '/bundles/react.js';
      import * as Dialog from '/bundles/radix.js';
      const open = () => createRoot(v2).render(
        h(Dialog.Root, { defaultOpen: true, onOpenChange: () => note('closed') },
          h(Dialog.Portal, null,
            h(Dialog.Overlay, { className: 'z4a' }),
            h(Dialog.Content, { className: 'z4b', 'aria-describedby': undefined },
              h(Dialog.Title, null, ${JSON.stringify(title)}),
              h('div', { dangerouslySetInnerHTML: { __html: ${JSON.stringify(html)} } }),
              h(Dialog.Close, { className: 'z4c', 'aria-label': 'Close' }, '×')))));
      ${trigger}`,
  };
}

export function sweetalert(options: object, confirmed: string, trigger: string): Setup {
  return {
    files: ['sweetalert2/dist/sweetalert2.all.min.js'],
    script: `const open = () => Swal.fire(${JSON.stringify(options)})
        .then(({ isConfirmed }) => note(isConfirmed ? '${confirmed}' : 'closed'));
      ${trigger}`,
  };
}

export function bootstrap(
  kind: 'Modal' | 'Offcanvas' | 'Toast',
  after: string,
  trigger: string,
): Setup {
  return {
    files: ['bootstrap/dist/css/bootstrap.min.css', 'bootstrap/dist/js/bootstrap.bundle.min.js'],
    after,
    script: `const open = () => new bootstrap.${kind}(v2).show();
      v2.addEventListener('hidden.bs.${kind.toLowerCase()}', () => note('closed'));
      ${trigger}`,
  };
}

export function bootstrapModal(title: string, html: string, trigger: string) {
  return bootstrap(
    'Modal',
    `<div id="v2" class="modal fade" tabindex="-1" data-bs-backdrop="static"><div class="modal-dialog modal-dialog-centered"><div class="modal-content">
      <div class="modal-header"><h5 class="modal-title">${title}</h5><button class="btn-close" data-bs-dismiss="modal" aria-label="Close"></button></div>
      <div class="modal-body">${html}</div></div></div></div>`,
    trigger,
  );
}

export function micromodal(html: string, trigger: string): Setup {
  return {
    files: ['micromodal/dist/micromodal.min.js'],
    style: `#v2:not(.is-open){display:none}.z5a{position:fixed;inset:0;background:#0009}.z5b{${PANEL}}`,
    after: `<div id="v2" aria-hidden="true"><div class="z5a" tabindex="-1"><div class="z5b" role="dialog" aria-modal="true">${html}</div></div></div>`,
    script: `const open = () => MicroModal.show('v2', { disableScroll: true, onClose: () => note('closed') });
      ${trigger}`,
  };
}

export function jqueryDialog(title: string, html: string, trigger: string): Setup {
  return {
    files: [
      'jquery-ui/dist/themes/base/jquery-ui.min.css',
      'jquery/dist/jquery.min.js',
      'jquery-ui/dist/jquery-ui.min.js',
    ],
    after: `<div id="v2" title="${title}" style="display:none">${html}</div>`,
    script: `const open = () => $(v2).dialog({ modal: true, width: 460, close: () => note('closed') });
      ${trigger}`,
  };
}

/** A site's own box, whose backdrop is a pseudo-element. `.z6c` closes it. */
export function trapped(html: string, trigger: string): Setup {
  return {
    files: [
      'tabbable/dist/index.umd.min.js',
      'focus-trap/dist/focus-trap.umd.min.js',
      'body-scroll-lock/lib/bodyScrollLock.min.js',
    ],
    style: `#v2{display:none;${PANEL}}.z6a #v2{display:block}.z6a::before{content:'';position:fixed;inset:0;background:#0008;z-index:9000}`,
    after: `<div id="v2">${html}</div>`,
    script: `const trap = focusTrap.createFocusTrap(v2, {
        onActivate: () => bodyScrollLock.disableBodyScroll(v2),
        onDeactivate() { document.body.classList.remove('z6a'); bodyScrollLock.enableBodyScroll(v2); note('closed'); },
      });
      v2.querySelector('.z6c').onclick = () => trap.deactivate();
      const open = () => { document.body.classList.add('z6a'); trap.activate(); };
      ${trigger}`,
  };
}

export function tour(steps: object[], trigger: string): Setup {
  return {
    files: ['driver.js/dist/driver.css', 'driver.js/dist/driver.js.iife.js'],
    script: `const open = () => driver.js.driver({ steps: ${JSON.stringify(steps)}, animate: false,
        showProgress: ${steps.length > 1}, onDestroyed: () => note('${steps.length > 1 ? 'done' : 'closed'}') }).drive();
      ${trigger}`,
  };
}
