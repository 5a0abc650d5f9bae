import type { ReactNode } from 'react';
import { tidyText } from '@/domain/formats/text';
import type { Stand } from '@/store/meta';
import { updateStand } from '@/store/stand/tablet';
import { Card } from '@/ui/card';
import { Input } from '@/ui/controls';
import { attempt } from '../attempt';

export function ConsultantCard({ stand }: { stand: Stand }): ReactNode {
  return (
    <Card
      title="Consultor de plantão"
      description="Salvo ao digitar. Com o nome que a pessoa usa no painel, os próximos contatos ficam com ela. Um nome não reconhecido aparece para o administrador, em Estande."
    >
      <Input
        aria-label="Nome do consultor"
        autoComplete="off"
        maxLength={80}
        placeholder="Nome do consultor"
        defaultValue={stand.consultant}
        onChange={({ target }) =>
          attempt(() => updateStand({ consultant: tidyText(target.value) }))
        }
      />
    </Card>
  );
}
