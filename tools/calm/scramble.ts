import { OPEN, type Tokens } from '../../src/engine/snapshot/tokens';

/** The same page with every class and id stripped of its meaning. */
export function scrambleTokens(tokens: Tokens): Tokens {
  const scrambled = [...tokens];
  for (let at = 0; at < tokens.length; at++) {
    if (tokens[at] !== OPEN) continue;
    for (let name = at + 2; typeof tokens[name] === 'string'; name += 2)
      if (tokens[name] === 'class' || tokens[name] === 'id')
        scrambled[name + 1] = String(tokens[name + 1]).replace(/[A-Z]?[a-z]+|[A-Z]+/g, '$&q');
  }
  return scrambled;
}
