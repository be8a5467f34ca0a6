const POLL_MS = 700;

/** For development: reloads the page once the shell or a remote has been rebuilt. */
export function reloadOnNewRelease(rendered: string): void {
  async function check(): Promise<void> {
    const { release } = (await (await fetch('/release.json')).json()) as { release?: string };
    if (release && release !== rendered) location.reload();
  }
  // A check fails while the part that was rebuilt is restarting.
  setInterval(() => void check().catch(() => {}), POLL_MS);
}
