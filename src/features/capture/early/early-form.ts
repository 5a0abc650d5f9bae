import { formNameOf, refusalOf } from '@/domain/capture/filled-form';
import { readEntries } from '@/domain/capture/form-entries';
import type { PageFormSetup } from '@/domain/capture/form-setup';
import { answerProblem, type Entries, lostChoice, type Question } from '@/domain/capture/questions';
import { offeredDays, withOpenSlots } from '@/domain/capture/slots';
import { ownDraft } from '@/store/browser/form-drafts';
import { keepLead, type KeptLead, prepareToKeep } from '@/store/outbox/kept-leads';
import { withDeadline } from '@/store/reopening';
import { keptLeadOf } from '../kept-lead-of';
import { presentConfirmation } from '../present-confirmation';
import type { EarlyText } from './early-texts';

// Part of every page's first script. It works a prerendered form until the form's own code has run.

/** What became of the last submit. */
export type EarlySubmit = KeptLead | 'refused' | 'failed';

declare global {
  /** Waits for any write, and then leaves the form as it was prerendered, for React to hydrate. */
  var releaseForm: (() => Promise<EarlySubmit | undefined>) | undefined;
}

/** A first write may have to create the database, on a slow phone. */
const PATIENCE_MS = 5000;

let last: EarlySubmit | undefined;
let writing: Promise<void> | undefined;
let changes: (() => void)[] = [];

function undoChanges(): void {
  for (const undo of changes) undo();
  changes = [];
}

function mark(element: Element, name: string, value: string): void {
  element.setAttribute(name, value);
  changes.push(() => element.removeAttribute(name));
}

/** A copy of one of the form's prerendered texts, with its blank filled in. */
function copyOf(name: EarlyText, text = ''): HTMLElement {
  const { content } = document.querySelector(`[data-early=${name}]`) as HTMLTemplateElement;
  const copy = document.importNode(content.firstChild as HTMLElement, true);
  copy.querySelector('[data-blank]')?.append(text);
  changes.push(() => copy.remove());
  return copy;
}

function setupOf(form: HTMLFormElement): PageFormSetup {
  return JSON.parse(form.closest<HTMLElement>('[data-props]')!.dataset.props!).setup;
}

function questionsOf(setup: PageFormSetup, { preferred_day }: Entries): Question[] {
  return 'event' in setup
    ? withOpenSlots(setup.questions, offeredDays(setup.days, setup.madeAt), preferred_day)
    : setup.questions;
}

/** Shows whatever stops the form from being sent, and gives the control to go to. */
function showProblems(form: HTMLFormElement): HTMLElement | undefined {
  const [setup, entries] = [setupOf(form), readEntries(form)];
  const questions = questionsOf(setup, entries);
  const refusal = refusalOf(setup, questions, entries);
  let first: HTMLElement | undefined;
  let control: HTMLElement | undefined;
  undoChanges();
  for (const question of questions) {
    control = form.querySelector(`[name=${question.name}]`) as HTMLElement;
    const problem = lostChoice(question, entries) ?? answerProblem(question, entries);
    if (!problem) continue;
    const note = copyOf('problem', problem);
    note.id = `${control.id}-note`;
    control.closest('div')!.append(note);
    mark(control, 'aria-invalid', 'true');
    mark(control, 'aria-describedby', note.id);
    first ??= control;
  }
  if (refusal) form.firstElementChild!.after(copyOf('refusal', refusal));
  // A refusal sits under the last question.
  return first ?? (refusal ? control : undefined);
}

async function keep(form: HTMLFormElement): Promise<void> {
  const [setup, entries] = [setupOf(form), readEntries(form)];
  const draft = ownDraft(formNameOf(setup));
  try {
    const kept = keptLeadOf(setup, questionsOf(setup, entries), entries, draft);
    await withDeadline(keepLead(kept), PATIENCE_MS);
    last = kept;
  } catch {
    last = 'failed';
    return form.lastElementChild!.before(copyOf('failure'));
  }
  // The draft keeps its seed, so the same answers again, after a reload, are the same lead.
  draft.save({});
  form.reset();
  const confirmation = copyOf('saved', last.slot?.label);
  form.before(confirmation);
  mark(form, 'hidden', '');
  presentConfirmation(confirmation);
}

const isIdle = (form: HTMLFormElement): boolean =>
  !('live' in form.dataset) && !form.hidden && !writing;

export function workEarlyForm(): void {
  const listen = (type: string, act: (form: HTMLFormElement, event: Event) => void): void =>
    addEventListener(type, (event) => {
      const form = (event.target as Element).closest?.<HTMLFormElement>('form[data-capture]');
      if (form) act(form, event);
    });

  listen('input', (form) => {
    prepareToKeep();
    if (isIdle(form) && last === 'refused') showProblems(form);
  });
  listen('submit', (form, event) => {
    // A native submit would put personal data in the address, in a browser that lacks method="dialog".
    event.preventDefault();
    if (!isIdle(form)) return;
    last = 'refused';
    const wrong = showProblems(form);
    if (wrong) wrong.focus();
    else writing = keep(form).finally(() => (writing = undefined));
  });
  window.releaseForm = async () => {
    await writing;
    undoChanges();
    return last;
  };
}
