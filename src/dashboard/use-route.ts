import { useEffect, useState } from 'preact/hooks';

export interface Route {
  name: string;
  parameters: URLSearchParams;
}

function currentRoute(): Route {
  const [name, ...query] = location.hash.slice(1).split('?');
  return { name, parameters: new URLSearchParams(query.join('?')) };
}

/** Follows `#view?name=value`. */
export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => addEventListener('hashchange', () => setRoute(currentRoute())), []);
  return route;
}
