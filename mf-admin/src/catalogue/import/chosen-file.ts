import type { RouteName } from '@rigshop/shell-api/client';
import { maxMegabytesOf } from '@rigshop/shell-api/upload';
import { randomKey } from '@rigshop/ui/random-key';

export interface ChosenFile {
  /** Tells two readings of one file apart. */
  id: string;
  name: string;
  content: Blob;
}

/** A copy, so that what is sent to `route` is what was previewed, even if the file is saved again meanwhile. */
export async function copyOf(file: File, route: RouteName): Promise<ChosenFile> {
  const fits = file.size <= maxMegabytesOf(route) * 2 ** 20;
  const content = fits
    ? await file.arrayBuffer().then(
        (bytes) => new Blob([bytes]),
        () => new Blob(),
      )
    : file;
  return { id: randomKey(), name: file.name, content };
}
