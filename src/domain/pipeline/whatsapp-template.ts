import { firstName } from '../formats/text';

export const DEFAULT_WHATSAPP_TEMPLATE =
  'Olá, {nome}! Aqui é {vendedor}, da {marca}. Vi seu interesse na franquia {modelo}. Podemos conversar?';

type Blanks = Record<'nome' | 'vendedor' | 'marca' | 'modelo', string>;

/** A blank with no value takes the space or comma before it along, so that the sentence still reads. */
export function fillTemplate(template: string, blanks: Blanks): string {
  const values = { ...blanks, nome: firstName(blanks.nome), vendedor: firstName(blanks.vendedor) };
  return (template || DEFAULT_WHATSAPP_TEMPLATE).replace(
    /(,? ?)\{(nome|vendedor|marca|modelo)\}/gi,
    (_blank, before: string, name: string) => {
      const value = values[name.toLowerCase() as keyof Blanks];
      return value && before + value;
    },
  );
}
