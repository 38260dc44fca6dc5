import { Badge, Button, Menu } from '@mantine/core';
import {
  IconArrowsSort,
  IconChevronDown,
  IconDownload,
  IconFolders,
  IconHelpCircle,
  IconLanguage,
  IconPlus,
  IconTags,
  IconTrash,
  IconUpload,
  IconWand,
} from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { ForPublishers, useMayPublish } from '../accounts/Publishers.tsx';
import { useSettings } from '../settings/queries.ts';
import { ExportModal } from '../transfer/ExportModal.tsx';
import { ImportModal } from '../transfer/ImportModal.tsx';
import { CleanUpModal } from '../upkeep/CleanUpModal.tsx';
import { useFaqCommands } from './commands.tsx';
import { KeywordsModal } from './keywords/KeywordsModal.tsx';

const MODALS = { cleanUp: CleanUpModal, keywords: KeywordsModal, import: ImportModal, export: ExportModal };
type Tool = keyof typeof MODALS;

const AI_TOOLS = [
  ['Clean Up FAQs', 'cleanUp', IconWand],
  ['Generate Keywords', 'keywords', IconTags],
  ['Magic Sort', 'cleanUp', IconArrowsSort],
] as const;

/** The screen's buttons. On a phone the AI tools move into the menu. */
export function FaqTools({ hasFaqs, reviewing }: { hasFaqs: boolean; reviewing: boolean }): ReactNode {
  const { edit } = useFaqCommands();
  const [tool, setTool] = useState<Tool>();
  const aiTools = useMayPublish() ? AI_TOOLS : [];
  const isTranslated = Boolean(useSettings().data?.languages.length);
  const ToolModal = tool && MODALS[tool];

  return (
    <>
      {aiTools.map(([label, tool, Picture]) => (
        <Button
          key={label}
          variant="default"
          px="sm"
          visibleFrom="sm"
          leftSection={<Picture size={16} />}
          disabled={!hasFaqs}
          onClick={() => setTool(tool)}
        >
          {label}
        </Button>
      ))}
      <Menu position="bottom-end" shadow="md">
        <Menu.Target>
          <Button variant="default" px="sm" rightSection={<IconChevronDown size={16} />}>
            More tools
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {aiTools.map(([label, tool, Picture]) => (
            <Menu.Item
              key={label}
              hiddenFrom="sm"
              leftSection={<Picture size={16} />}
              disabled={!hasFaqs}
              onClick={() => setTool(tool)}
            >
              {label}
            </Menu.Item>
          ))}
          <ForPublishers>
            <Menu.Item component={Link} to="/questions" leftSection={<IconHelpCircle size={16} />}>
              Common questions
            </Menu.Item>
            <Menu.Item component={Link} to="/sections" leftSection={<IconFolders size={16} />}>
              Sections
            </Menu.Item>
          </ForPublishers>
          {isTranslated && (
            <Menu.Item component={Link} to="/translations" leftSection={<IconLanguage size={16} />}>
              Translations
            </Menu.Item>
          )}
          <Menu.Item leftSection={<IconUpload size={16} />} onClick={() => setTool('import')}>
            Import FAQs
          </Menu.Item>
          <Menu.Item
            leftSection={<IconDownload size={16} />}
            disabled={!hasFaqs}
            onClick={() => setTool('export')}
          >
            Export FAQs
          </Menu.Item>
          <Menu.Item component={Link} to="/bin" leftSection={<IconTrash size={16} />}>
            Bin
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Button
        variant={reviewing ? 'default' : 'filled'}
        px="sm"
        leftSection={<IconPlus size={16} />}
        rightSection={
          <Badge size="xs" variant={reviewing ? 'light' : 'white'}>
            Pro
          </Badge>
        }
        onClick={() => edit()}
      >
        Add FAQ
      </Button>
      {ToolModal && <ToolModal onClose={() => setTool(undefined)} />}
    </>
  );
}
