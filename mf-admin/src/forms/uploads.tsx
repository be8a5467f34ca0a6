import { useTranslation } from '@rigshop/shell-api';
import type { Call } from '@rigshop/shell-api/client';
import { maxMegabytesOf, upload } from '@rigshop/shell-api/upload';
import { Failure } from '@rigshop/ui/failure';
import { Hint } from '@rigshop/ui/layout';
import { write } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { DropZone } from './drop-zone';

interface UploadsProps extends Pick<ComponentProps<typeof DropZone>, 'label' | 'hint' | 'accept'> {
  call: Call;
}

/** One image at a time, so that they keep the order in which they were given. A bad one does not stop the rest. */
export function Uploads({ call, label, ...zone }: UploadsProps): ReactNode {
  const { t } = useTranslation('admin');
  const [current, setCurrent] = useState<string>();
  const [failures, setFailures] = useState<{ name: string; error: unknown }[]>([]);
  const { mutate } = useMutation({
    scope: { id: call.address },
    async mutationFn(files: File[]) {
      setFailures([]);
      for (const file of files) {
        setCurrent(file.name);
        await write(call, () => upload(call, file)).catch((error: unknown) =>
          setFailures((earlier) => [...earlier, { name: file.name, error }]),
        );
      }
      setCurrent(undefined);
    },
  });
  const meanings = { body_too_large: t('images.tooLarge', { size: maxMegabytesOf(call.route) }) };
  return (
    <>
      <DropZone
        multiple
        label={current ? t('images.uploading', { name: current }) : label}
        onFiles={mutate}
        {...zone}
      />
      {failures.map(({ name, error }, at) => (
        <div key={at}>
          <Hint>{t('images.refused', { name })}</Hint>
          <Failure error={error} meanings={meanings} />
        </div>
      ))}
    </>
  );
}
