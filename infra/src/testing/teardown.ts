export default async function tearDown(): Promise<void> {
  await globalThis.rigshopTestServers?.stop();
}
