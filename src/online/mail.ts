import * as v from 'valibot';
import { create } from 'zustand';
import {
  type LoggedMail,
  loggedMailSchema,
  mailSchema,
  type MailSettings,
  mailSettingsSchema,
  type SentMail,
  type Smtp,
} from '@/domain/mail/mails';
import type { MailText } from '@/domain/mail/templates';
import type { MeetingInvitation } from '@/domain/pipeline/meeting-calendar';
import { callAsUser } from './session';

export function readMail(): Promise<MailSettings> {
  return callAsUser('read_mail', {}, mailSettingsSchema);
}

/** An empty password keeps the stored one, if the host is the same. */
export function saveMail(fields: Smtp & { password: string }): Promise<unknown> {
  return callAsUser('save_mail', fields, v.unknown());
}

export function removeMail(): Promise<unknown> {
  return callAsUser('remove_mail', {}, v.unknown());
}

export function setConfirmations(wanted: boolean): Promise<unknown> {
  return callAsUser('set_confirmations', { wanted }, v.unknown());
}

/** With no text, the template goes back to its default. It is refused if the stored text is no longer the one `seen`. */
export function saveMailText(template: string, text?: MailText, seen?: MailText): Promise<unknown> {
  return callAsUser(
    'save_mail_text',
    { template, subject: null, body: null, ...text, seen: JSON.stringify(seen ?? null) },
    v.unknown(),
  );
}

export function reopenMailbox(lead: string, address: string): Promise<unknown> {
  return callAsUser('reopen_mailbox', { lead, address }, v.unknown());
}

/** Gives the mail's id in the log, as the next does. */
export function testMail(address: string): Promise<string> {
  return callAsUser('test_mail', { address }, v.string());
}

export function sendInvitation(token: string): Promise<string> {
  return callAsUser('send_invitation', { token }, v.string());
}

export async function readMailLog(failed_only: boolean): Promise<LoggedMail[]> {
  const { id: destination } = await readMail();
  if (!destination) return [];
  return callAsUser('read_delivery_log', { destination, failed_only }, v.array(loggedMailSchema));
}

export function readPersonMails(lead: string): Promise<SentMail[]> {
  return callAsUser('read_person_mails', { lead }, v.array(mailSchema));
}

/** How many mails to people this tab has queued. */
export const useQueuedMails = create(() => 0);

/** Call it once a mail to a person is queued, so that their page shows what becomes of it. */
export function noteQueuedMail(): void {
  useQueuedMails.setState((count) => count + 1);
}

export async function sendMeeting(invitation: MeetingInvitation): Promise<void> {
  await callAsUser('send_meeting', invitation, v.unknown());
  noteQueuedMail();
}
