import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { chosenOption, type Entries, type Question } from '@/domain/leads/questions';
import type { FormDraft } from '@/store/browser/form-drafts';
import { readEntries, writeEntries } from './form-entries';

/**
 * The form that came with the page. React draws a new one if a translator or an extension has
 * touched the markup, and this one then still holds what the visitor did before the scripts arrived.
 */
let prerendered = globalThis.document?.querySelector<HTMLFormElement>('form[data-capture]');

interface FormEntries {
  /** The questions as they stand, given what has been entered. */
  questions: Question[];
  /** What the visitor entered, over what each control starts with. */
  entries: Entries;
  /** The visitor has entered something. */
  begun: boolean;
  /** The visitor submitted before the scripts arrived. */
  submittedEarly: boolean;
  /** Takes in what has changed on the page. */
  takeChanges(): void;
}

/**
 * Keeps the visitor's input apart from the markup, so that it survives whatever redraws the form.
 * The controls are uncontrolled: React would wipe a value that a browser filled in without an event.
 */
export function useEntries(
  formRef: RefObject<HTMLFormElement | null>,
  questionsFor: (entries: Entries) => Question[],
  draft: FormDraft,
): FormEntries {
  const [own, setOwn] = useState<Entries>({});
  const [submittedEarly, setSubmittedEarly] = useState(false);
  const [focusedBefore] = useState(() => globalThis.document?.activeElement);
  const questions = questionsFor(own);
  const initial = Object.fromEntries(questions.map(({ name, initial: id = '' }) => [name, id]));
  const entries = { ...initial, ...own };
  // A choice whose option is gone shows as none.
  const choices = Object.fromEntries(
    questions
      .filter(({ options }) => options)
      .map((question) => [question.name, chosenOption(question, entries)?.id ?? '']),
  );

  function changesIn(form: HTMLFormElement): Entries {
    const shown = { ...entries, ...choices };
    return Object.fromEntries(
      Object.entries(readEntries(form)).filter(([name, entry]) => entry !== (shown[name] ?? '')),
    );
  }

  function remember(changed: Entries): void {
    if (Object.keys(changed).length === 0) return;
    setOwn(changed);
    draft.save(changed);
  }

  const takeOver = useEffectEvent((form: HTMLFormElement) => {
    const first = prerendered?.dataset.capture === form.dataset.capture ? prerendered : undefined;
    prerendered = null;
    // The page's inline guard marks a form that is submitted before it is live.
    const early = first?.hasAttribute('data-early-submit') ?? false;
    // The visitor submitted what was on screen, so the saved draft must not be added to it.
    const carried = { ...(!early && draft.read()), ...(first && changesIn(first)) };
    writeEntries(form, carried);
    remember(carried);
    if (first !== form && first?.contains(focusedBefore)) {
      form.querySelector<HTMLElement>(`[name="${focusedBefore?.getAttribute('name')}"]`)?.focus();
    }
    setSubmittedEarly(early);
    form.removeAttribute('data-early-submit');
    form.setAttribute('data-live', '');
  });

  // New content can add controls or reorder options, so the entries are written to the page again.
  const showEntries = useEffectEvent((form: HTMLFormElement) => {
    if (form.hasAttribute('data-live')) writeEntries(form, { ...own, ...choices });
    else takeOver(form);
  });
  const offered = JSON.stringify([questions, choices]);
  useLayoutEffect(() => {
    if (formRef.current) showEntries(formRef.current);
  }, [formRef, offered]);

  // A browser keeps a form's values for Back, by when another page may have sent them. So the form
  // is emptied on leaving, and filled from the draft on returning.
  const refill = useEffectEvent(() => {
    setOwn(draft.read());
    if (formRef.current) writeEntries(formRef.current, { ...initial, ...draft.read() });
  });
  useEffect(() => {
    const unmounted = new AbortController();
    const { signal } = unmounted;
    addEventListener('pagehide', () => formRef.current?.reset(), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && refill(), { signal });
    return () => unmounted.abort();
  }, [formRef]);

  return {
    questions,
    entries,
    begun: questions.some(({ name }) => entries[name] !== initial[name]),
    submittedEarly,
    takeChanges: () => formRef.current && remember({ ...own, ...changesIn(formRef.current) }),
  };
}
