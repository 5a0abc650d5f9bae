import type { Language } from '@/domain/language';
import { notify } from './toast';

const FAILED = {
  pt: 'Não foi possível copiar. Selecione o texto e copie-o.',
  en: 'Could not copy. Select the text and copy it.',
};

/** Says `done`, or that the browser refused. Resolves to whether it copied. */
export async function copyText(text: string, done: string, language: Language): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ title: done });
    return true;
  } catch {
    notify({ title: FAILED[language], tone: 'danger' });
    return false;
  }
}
