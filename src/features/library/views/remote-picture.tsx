import type { JSX } from 'preact';

/** Its site learns neither the user's cookies nor where the picture is shown. */
export function RemotePicture({ url, alt }: { url: string; alt: string }): JSX.Element {
  // The address comes last, so that nothing loads before the rest is set.
  return (
    <img loading="lazy" crossorigin="anonymous" referrerpolicy="no-referrer" alt={alt} src={url} />
  );
}
