import ical, { ICalCalendarMethod } from 'ical-generator';
import type { SendMailOptions } from 'nodemailer';
import { type Brand, brandOf } from '../../../../src/domain/mail/brand.ts';
import { contentOf, type MeetingArgs, oneLine } from '../../../../src/domain/mail/content.ts';
import { asHtml, asText } from '../../../../src/domain/mail/layout.ts';
import type { MailLease, QueuedMail, Smtp } from '../lease.ts';

/** A request, with an organiser and a guest, is what makes a calendar replace the event of the same id. */
function calendarOf(meeting: MeetingArgs, guest: string, smtp: Smtp, brand: Brand): string {
  const { id, sequence, starts, ends, place } = meeting;
  const calendar = ical({
    prodId: { company: 'Vitrine', product: 'Reunião', language: 'PT' },
    method: ICalCalendarMethod.REQUEST,
  });
  calendar.createEvent({
    id,
    sequence,
    summary: `Reunião · ${oneLine(brand.name)}`,
    start: new Date(starts),
    end: ends ? new Date(ends) : null,
    allDay: !ends,
    location: oneLine(place) || null,
    organizer: { name: oneLine(brand.name), email: smtp.reply_to || smtp.sender_address },
    attendees: [{ email: guest, rsvp: false }],
  });
  return calendar.toString();
}

/** All that a mail is but for who sends it, and so all that there is to print. */
export function writeMail(
  mail: QueuedMail,
  { documents, site, texts }: MailLease,
): { to: string; subject: string; text: string; html: string } {
  const brand = brandOf(documents, site);
  const content = contentOf(mail, { brand, site, texts });
  return {
    to: mail.address,
    subject: content.subject,
    text: asText(content, brand),
    html: asHtml(content, brand),
  };
}

/** `api` is where the Edge Functions are served. */
export function messageOf(
  mail: QueuedMail,
  lease: MailLease,
  smtp: Smtp,
  api: string,
): SendMailOptions {
  const brand = brandOf(lease.documents, lease.site);
  return {
    ...writeMail(mail, lease),
    // As objects, so that no text is ever read as a list of addresses.
    to: { name: '', address: mail.address },
    from: { name: oneLine(smtp.sender_name || brand.name), address: smtp.sender_address },
    replyTo: smtp.reply_to ? { name: '', address: smtp.reply_to } : undefined,
    // The same in every attempt, so that a mailbox can drop a repeat.
    messageId: `<${mail.id}@${new URL(`http://${smtp.sender_address.split('@')[1]}`).hostname}>`,
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(mail.unsubscribe && {
        // Prepared, because some programs cannot read this header once it is folded.
        'List-Unsubscribe': {
          prepared: true,
          value: `<${api}/functions/v1/candidate/unsubscribe/${mail.unsubscribe}>`,
        },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
    ...(mail.template === 'meeting' && {
      icalEvent: {
        method: 'REQUEST',
        filename: 'reuniao.ics',
        content: calendarOf(mail.args, mail.address, smtp, brand),
      },
    }),
  };
}
