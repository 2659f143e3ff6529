import type { BlockSignals } from '../../engine/focus/inspect';
import type { Category, Reason } from '../../engine/verdict';
import type { PopupCorner } from '../../protocol/tab-messages';
import type { Scope } from '../../storage/rules/rule';

/** In the window. */
export interface Point {
  x: number;
  y: number;
}

export interface MenuPoint extends Point {
  /** Of the picture that was there, which a carousel may since have replaced. */
  address?: string;
}

export interface InspectedBlock {
  element: Element;
  /** `null` for a block that stays. */
  verdict: { category: Category; reasons: Reason[]; restored: boolean } | null;
  signals: BlockSignals;
}

export interface PickerHost {
  /** What a rule for the element would match on this page. */
  matches(element: Element, scope: Scope): Element[];
  /** Returns a search for the element's block, for when the page has drawn it anew. */
  follow(element: Element): () => Element | undefined;
  /** Hides these on trial. None ends the preview. */
  preview(elements: Element[]): void;
  /** Returns the step that undoes it. */
  hide(element: Element, scope: Scope): Promise<() => Promise<void>>;
  hideAlike(
    picture: HTMLImageElement,
  ): Promise<{ isFromScreen: boolean; undo: () => Promise<void> }>;
}

/** The on-page tools. Their script is injected on first use, and leaves this on the isolated global. */
export interface Inspector {
  /** Each of these ends the tool before it. */
  xray(blocks: InspectedBlock[], onEnd: () => void): void;
  pick(start: Point | undefined, host: PickerHost): void;
  hideAlike(point: MenuPoint | undefined, host: PickerHost): void;
  highlight(
    element: Element,
    matches: Element[] | undefined,
    corner: PopupCorner,
    onEnd: () => void,
  ): void;
  notify(text: string): void;
  close(): void;
  /** What the page now shows, as plain, safe HTML. */
  extract(): string;
}

export interface InspectorGlobal {
  winnowInspector?: () => Inspector;
}
