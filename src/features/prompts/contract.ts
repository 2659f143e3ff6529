import type { PromptKind } from '../../protocol/report';

/** Hides a layer that a press has opened. False if it is the user who opened it. */
export type TakeLayer = (layer: Element) => boolean;

/** Answers the prompt in `root` through its own controls, and resolves to whether it pressed any that answers. */
export type Answerer = (root: Element, kind: PromptKind, takeLayer?: TakeLayer) => Promise<boolean>;

export interface AnswererGlobal {
  winnowAnswerer?: Answerer;
}
