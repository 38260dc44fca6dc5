import { Button, FileButton, Group, Image, Input } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { BANNER_NAMES, bannerPath } from '../../../contract/appearance.ts';
import { useAction } from '../../lib/action.ts';
import { IMAGE_TYPES, uploadImage } from '../../lib/images.ts';
import classes from './settings.module.css';

function UploadButton({ label, onUploaded }: { label: string; onUploaded(path: string): void }): ReactNode {
  const forgetFile = useRef<() => void>(null);
  const upload = useAction(uploadImage, { onSuccess: onUploaded });

  function send(file: File | null): void {
    if (file) upload.mutate(file);
    forgetFile.current?.();
  }

  return (
    <FileButton accept={IMAGE_TYPES} resetRef={forgetFile} onChange={send}>
      {(props) => (
        <Button
          variant="default"
          size="xs"
          leftSection={<IconUpload size={14} />}
          loading={upload.isPending}
          {...props}
        >
          {label}
        </Button>
      )}
    </FileButton>
  );
}

export function BannerField({ value, onChange }: { value: string; onChange(path: string): void }): ReactNode {
  // The owner's own picture stays on offer while they try the others.
  const [own, setOwn] = useState<string>();
  if (value.startsWith('/uploads/') && value !== own) setOwn(value);
  const choices = [
    ...BANNER_NAMES.map((name) => ({ name, path: bannerPath(name) })),
    ...(own ? [{ name: 'Your own banner', path: own }] : []),
  ];

  return (
    <Input.Wrapper
      label="Banner"
      labelElement="div"
      description="The first one takes on your accent colour."
      descriptionProps={{ mb: 'xs' }}
    >
      <div className={classes.banners} role="radiogroup" aria-label="Banner">
        {choices.map(({ name, path }) => (
          <label key={path} className={classes.banner}>
            <input type="radio" name="banner" checked={path === value} onChange={() => onChange(path)} />
            <img src={path} alt={name} />
          </label>
        ))}
      </div>
      <Group mt="sm">
        <UploadButton label="Upload a banner" onUploaded={onChange} />
      </Group>
    </Input.Wrapper>
  );
}

interface PictureFieldProps {
  label: string;
  description: string;
  value: string | null;
  onChange(path: string | null): void;
}

export function PictureField({ label, description, value, onChange }: PictureFieldProps): ReactNode {
  const name = label.toLowerCase();
  return (
    <Input.Wrapper label={label} labelElement="div" description={description}>
      <Group gap="xs" mt={6}>
        {value && (
          <Image
            className={classes.picture}
            src={value}
            alt={`Your ${name}`}
            h={40}
            w="auto"
            maw={140}
            fit="contain"
          />
        )}
        <UploadButton label={value ? `Replace the ${name}` : `Upload a ${name}`} onUploaded={onChange} />
        {value && (
          <Button
            variant="subtle"
            color="gray"
            size="xs"
            aria-label={`Remove the ${name}`}
            onClick={() => onChange(null)}
          >
            Remove
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}
