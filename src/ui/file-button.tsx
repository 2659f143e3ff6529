import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  label: string;
  onFile: (file: File) => Promise<void>;
}

export function FileButton({ label, onFile }: Props): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    // Or choosing the same file again, once mended, would raise no event.
    if (file) void onFile(file).finally(() => (input.value = ''));
  }
  return (
    <>
      <button class="button" onClick={() => chooser.current?.click()}>
        {label}
      </button>
      <input
        ref={chooser}
        hidden
        type="file"
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </>
  );
}
