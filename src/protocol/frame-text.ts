/** What a child frame of the page shows, read from inside it. */
export interface FrameText {
  origin: string;
  width: number;
  height: number;
  text: string;
}
