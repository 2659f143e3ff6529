import { createElement } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { App, Document } from './react-app.js';

window.hydrate = (whole, props) =>
  hydrateRoot(
    whole ? document : document.querySelector('#r0'),
    createElement(whole ? Document : App, props),
  );
