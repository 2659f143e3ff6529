// What the switches of a consent prompt are called, as whole words of `normalise`d text.
import { fromWordStart, patternsIn } from './join';
import { switches } from './languages';

const any = patternsIn(switches);

function words(patterns: string): RegExp {
  return fromWordStart(`${patterns}\\b`);
}

/** A ground for tracking that has switches of its own, often on another tab. */
export const LEGITIMATE = words(any('LEGITIMATE'));

/** What a site needs leave for. */
export const PURPOSE = words(`(?:${any('LEGITIMATE')}|${any('PURPOSE')})`);

/** Optional on one site, and the name for what is necessary on the next. */
export const FEATURE = words(any('FEATURE'));

export const ESSENTIAL = words(any('ESSENTIAL'));

/** Words that change nothing about what a switch does. */
export const PLAIN = words(any('PLAIN'));

/** A switch's state, when it stands alone. In "Ads off" it turns the meaning round. */
export const OFF = new RegExp(`^${any('OFF')}$`);

/** Opens the name of a switch that refuses when it is on. */
export const OPTS_OUT = words(`^${any('OPTS_OUT')}`);

/** Any word of refusing. */
export const REVERSES = words(any('REVERSES'));

export const TICKS = words(any('TICKS'));

export const UNTICKS = words(any('UNTICKS'));

/** Speaks of a switch, or of its state, side or colour. */
export const STATE = words(any('STATE'));

/** The other words of a plain instruction, such as "You can tick the box below". */
export const INSTRUCTS = words(any('INSTRUCTS'));

/** "Enable or disable" or "cannot be switched off", which says nothing of which way is which. */
export const EITHER = words(any('EITHER'));
