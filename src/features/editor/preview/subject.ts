import { createContext, type ReactNode } from 'react';
import type { Page } from '@/domain/site/pages/pages';

/** What a preview shows. With no page, it is the 404 page. */
export interface Subject {
  page?: Page;
  /** The stand's poster, instead of a page. */
  poster?: boolean;
  /** A selector for where the page opens, if not at the section that is being edited. */
  at?: string;
}

/** Features never import each other, so the route provides what draws a subject. */
export const SubjectView = createContext<(subject: Subject) => ReactNode>(() => null);
