import type { Language } from '@/domain/language';
import { notify } from './toast';

const FAILED = {
  pt: 'Não foi possível copiar. Selecione o texto e copie-o.',
  en: 'Could not copy. Select the text and copy it.',
};

/** Says `done`, or that the browser refused. */
export async function copyText(text: string, done: string, language: Language): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ title: done });
  } catch {
    notify({ title: FAILED[language], tone: 'danger' });
  }
}
