export { createElement as h, useEffect, useState } from 'react';
export { createRoot } from 'react-dom/client';
