// Apart from `dom.ts`, because the worker writes the stylesheet and has no DOM.
export const HIDDEN_ATTRIBUTE = 'data-winnow-hidden';
