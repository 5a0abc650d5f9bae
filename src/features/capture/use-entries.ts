import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { readEntries, writeEntries } from '@/domain/capture/form-entries';
import { chosenOption, type Entries, type Question } from '@/domain/capture/questions';
import type { FormDraft } from '@/store/browser/form-drafts';

/**
 * The form that came with the page. React draws a new one if a translator or an extension has
 * touched the markup, and this one then still holds what the visitor did before the scripts arrived.
 */
let prerendered = globalThis.document?.querySelector<HTMLFormElement>('form[data-capture]');

/** Beside each choice, this entry holds the option that its control had started with. */
const startOf = (name: string): string => `${name}:start`;

/** A choice gives way to a page that starts with an option of its own, as a model's does, unless it was made there. */
function withoutOverruled(held: Entries, initial: Entries): Entries {
  return Object.fromEntries(
    Object.entries(held).filter(
      ([name]) => !initial[name] || initial[name] === (held[startOf(name)] ?? initial[name]),
    ),
  );
}

interface FormEntries {
  /** The questions as they stand, given what has been entered. */
  questions: Question[];
  /** What the visitor entered, over what each control starts with. */
  entries: Entries;
  /** The visitor has entered something. */
  begun: boolean;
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
  const [held, setHeld] = useState<Entries>({});
  const [focusedBefore] = useState(() => globalThis.document?.activeElement);
  const questions = questionsFor(held);
  const initial = Object.fromEntries(questions.map(({ name, initial: id = '' }) => [name, id]));
  const own = withoutOverruled(held, initial);
  const drafted = (): Entries => withoutOverruled(draft.read(), initial);
  const entries = { ...initial, ...own };
  // A choice whose option is gone shows as none.
  const choices = Object.fromEntries(
    questions
      .filter(({ options }) => options)
      .map((question) => [question.name, chosenOption(question, entries)?.id ?? '']),
  );

  function changesIn(form: HTMLFormElement): Entries {
    const shown = { ...entries, ...choices };
    const changes: Entries = {};
    for (const [name, entry] of Object.entries(readEntries(form))) {
      if (entry === (shown[name] ?? '')) continue;
      changes[name] = entry;
      if (name in choices) changes[startOf(name)] = initial[name];
    }
    return changes;
  }

  function remember(changed: Entries): void {
    if (Object.keys(changed).length === 0) return;
    setHeld(changed);
    draft.save(changed);
  }

  const takeOver = useEffectEvent((form: HTMLFormElement) => {
    const first = prerendered?.dataset.capture === form.dataset.capture ? prerendered : undefined;
    prerendered = null;
    const carried = { ...drafted(), ...(first && changesIn(first)) };
    writeEntries(form, carried);
    remember(carried);
    if (first !== form && first?.contains(focusedBefore)) {
      form.querySelector<HTMLElement>(`[name="${focusedBefore?.getAttribute('name')}"]`)?.focus();
    }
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
    setHeld(drafted());
    if (formRef.current) writeEntries(formRef.current, { ...initial, ...drafted() });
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
    takeChanges: () => formRef.current && remember({ ...own, ...changesIn(formRef.current) }),
  };
}
