import { type ReactNode, useState } from 'react';
import { Button } from '@/ui/button';
import { TextareaField } from '@/ui/labelled-controls';

interface AnotherTimeProps {
  busy: boolean;
  onSend: (message: string) => unknown;
  onClose: () => void;
}

/** The server takes no more. */
const MESSAGE_LIMIT = 300;

/** It takes the place of the button that had the focus. */
const takeFocus = (field: HTMLElement | null): void => field?.focus();

export function AnotherTime({ busy, onSend, onClose }: AnotherTimeProps): ReactNode {
  const [message, setMessage] = useState('');
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSend(message);
      }}
      className="grid grid-cols-1 gap-3"
    >
      <TextareaField
        ref={takeFocus}
        label="Quando fica melhor para você? (opcional)"
        placeholder="Por exemplo: quinta ou sexta, depois das 17h"
        rows={3}
        maxLength={MESSAGE_LIMIT}
        value={message}
        onChange={({ target }) => setMessage(target.value)}
      />
      <div className="flex gap-2 *:flex-auto">
        <Button variant="secondary" onClick={onClose}>
          Voltar
        </Button>
        <Button type="submit" disabled={busy}>
          Enviar pedido
        </Button>
      </div>
    </form>
  );
}
