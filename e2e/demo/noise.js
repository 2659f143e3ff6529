// The noise that arrives after the page has loaded, as it does on real sites.
const LATE_AD_DELAY = 800;
const NAG_DELAY = 1500;

function copyOf(templateId) {
  return document.getElementById(templateId).content.cloneNode(true);
}

function updateScrollLock() {
  document.body.classList.toggle('scroll-locked', document.querySelector('.backdrop') !== null);
}

setTimeout(() => {
  document.querySelector('[data-late-slot]')?.append(copyOf('late-ad'));
}, LATE_AD_DELAY);

setTimeout(() => {
  if (!document.getElementById('nag')) return;
  document.body.append(copyOf('nag'));
  updateScrollLock();
}, NAG_DELAY);

document.addEventListener('click', ({ target }) => {
  if (!target.closest('[data-dismiss]')) return;
  target.closest('[data-dismissable]').remove();
  updateScrollLock();
});
