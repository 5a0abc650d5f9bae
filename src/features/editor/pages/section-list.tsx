import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { readFrom } from '@/domain/site/fields/document';
import { addSection } from '@/domain/site/pages/copying';
import { emptyLayout, type LayoutItem } from '@/domain/site/pages/layouts';
import { ownDocument } from '@/domain/site/pages/page-documents';
import { type Page, pagesOf } from '@/domain/site/pages/pages';
import { holds, partsOfSection } from '@/domain/site/pages/parts';
import { SECTION_TYPES, type SectionName } from '@/domain/site/pages/section-types';
import { fitsPage, isEmpty, type Section, sectionsOf } from '@/domain/site/pages/sections';
import { Button, IconButton } from '@/ui/button';
import { Card } from '@/ui/card';
import { useLanguage, useMessages } from '@/ui/language';
import { Menu, MenuItem } from '@/ui/menu';
import { useEditor } from '../editing/use-editor';
import { useGoalRef } from '../fields/control';
import { ListItem } from '../fields/list-item';
import { MoveButtons } from '../fields/move-buttons';
import { Contested, PartFields, PartHistory } from '../fields/part-fields';
import { HideButton } from './hide-button';
import { messages } from './messages';

const NAMES = Object.keys(SECTION_TYPES) as SectionName[];

function SharedWith({ section, page }: { section: Section; page: Page }): ReactNode {
  const t = useMessages(messages);
  const { documents } = useEditor();
  const others = pagesOf(documents).filter(
    (other) =>
      other.id !== page.id &&
      sectionsOf(documents, other).some(({ document }) => document === section.document),
  );
  return (
    others.length > 0 && (
      <p className="text-sm text-muted">
        {t.sharedWith(others.map(({ name }) => name).join(', '))}
      </p>
    )
  );
}

export function SectionList({ page }: { page: Page }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const editor = useEditor();
  const { documents } = editor;
  const layout = ownDocument(page, emptyLayout);
  const ref = useGoalRef({ key: layout.key });
  const items = readFrom(documents, layout).sections;
  const change = (next: LayoutItem[]): void => editor.change(layout, 'sections', next);

  function add(type: SectionName): void {
    const [key, written] = addSection(documents, page, type);
    editor.changeAll(written);
    editor.setFocus({ key });
    editor.goTo({ key });
  }

  function actions({ id, type, hidden }: Section, title: string): ReactNode {
    const index = items.findIndex((item) => item.id === id);
    if (index < 0) return null;
    const isForm = SECTION_TYPES[type].role === 'form';
    const isAdded = !isForm && !layout.defaults.sections.some((item) => item.id === id);
    return (
      <>
        {isAdded && (
          <IconButton
            label={`${t.remove}: ${title}`}
            icon={Trash2}
            onClick={() => change(items.toSpliced(index, 1))}
          />
        )}
        {!isForm && (
          <HideButton
            title={title}
            hidden={hidden}
            onChange={(next) => change(items.with(index, { ...items[index]!, hidden: next }))}
          />
        )}
        <MoveButtons items={items} index={index} title={title} onChange={change} />
      </>
    );
  }

  return (
    <Card
      title={t.sections}
      description={page.event ? t.fairsAbout : t.sectionsAbout}
      actions={<PartHistory part={{ definition: layout }} />}
    >
      <div ref={ref} tabIndex={-1} className="grid grid-cols-1 gap-3 outline-none">
        <Contested definition={layout} name="sections" />
        <ol className="-mx-2 divide-y rounded-xl border sm:mx-0">
          {sectionsOf(documents, page).map((section, at) => {
            const title = SECTION_TYPES[section.type].label[language];
            const parts = partsOfSection(section, page);
            return (
              <ListItem
                key={section.id}
                title={title}
                holds={(place) => parts.some((part) => holds(part, place))}
                startsOpen={at === 0 && !page.event}
                onOpen={() =>
                  editor.setFocus({
                    key: section.document.key,
                    path: Object.keys(section.document.fields).find((name) =>
                      parts[0]?.names?.test(name),
                    ),
                  })
                }
                marks={section.hidden ? [t.hidden] : isEmpty(documents, section) ? [t.empty] : []}
                actions={actions(section, title)}
              >
                <section aria-label={title} className="grid grid-cols-1 gap-4">
                  <SharedWith section={section} page={page} />
                  {parts.map((part) => (
                    <div
                      key={part.definition.key}
                      className="grid grid-cols-1 gap-3 [&>button]:justify-self-end"
                    >
                      <PartFields part={part} />
                      <PartHistory part={part} />
                    </div>
                  ))}
                </section>
              </ListItem>
            );
          })}
        </ol>
        <div>
          <Menu
            trigger={
              <Button
                variant="secondary"
                icon={Plus}
                disabled={items.length >= layout.fields.sections.maxItems!}
              >
                {t.addSection}
              </Button>
            }
          >
            {NAMES.filter((type) => fitsPage(type, page)).map((type) => (
              <MenuItem key={type} onSelect={() => add(type)}>
                {SECTION_TYPES[type].label[language]}
              </MenuItem>
            ))}
          </Menu>
        </div>
      </div>
    </Card>
  );
}
