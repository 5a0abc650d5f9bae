import type { ReactNode } from 'react';
import { tidyText } from '@/domain/text';
import { db } from '@/store/database';
import type { Stand } from '@/store/meta';
import { Card } from '@/ui/card';
import { Input } from '@/ui/controls';
import { attempt } from '../attempt';
import { updateStand } from '@/store/stand/tablet';

export function ConsultantCard({ stand }: { stand: Stand }): ReactNode {
  return (
    <Card
      title="Consultor de plantão"
      description="Salvo ao digitar. Vai com os próximos contatos."
    >
      <Input
        aria-label="Nome do consultor"
        autoComplete="off"
        maxLength={80}
        placeholder="Nome do consultor"
        defaultValue={stand.consultant}
        onChange={({ target }) =>
          attempt(() => updateStand(db, { consultant: tidyText(target.value) }))
        }
      />
    </Card>
  );
}
