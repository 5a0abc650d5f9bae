import { type ComponentProps, type ReactNode, useRef } from 'react';
import { Button } from './button';

interface FileButtonProps extends ComponentProps<typeof Button> {
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => unknown;
}

/** A button that opens the browser's file picker. */
export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
          onFiles(files);
        }}
      />
      <Button {...button} onClick={() => picker.current?.click()} />
    </>
  );
}
