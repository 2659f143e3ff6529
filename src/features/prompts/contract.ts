import type { PromptKind } from '../../protocol/report';

/** Answers the prompt in `root` through its own controls, and resolves to whether it pressed any that answers. */
export type Answerer = (root: Element, kind: PromptKind) => Promise<boolean>;

export interface AnswererGlobal {
  winnowAnswerer?: Answerer;
}
