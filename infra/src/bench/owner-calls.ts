const LIMIT_MS = 120_000;

/** Calls the shop as its owner: by default a POST when there is a body, which is sent as it is when it is text. */
export type Call = <Reply>(path: string, body?: object | string, method?: string) => Promise<Reply>;

export async function signIn(url: string, owner: object): Promise<Call> {
  let cookie = '';
  const call: Call = async <Reply>(address: string, body?: object | string, method = 'POST') => {
    const response = await fetch(url + address, {
      ...(body && { method, body: typeof body === 'string' ? body : JSON.stringify(body) }),
      headers: { cookie, 'content-type': typeof body === 'string' ? 'text/csv' : 'application/json' },
      signal: AbortSignal.timeout(LIMIT_MS),
    });
    if (!response.ok) throw new Error(`${address} answered ${response.status}: ${await response.text()}`);
    cookie ||= response.headers
      .getSetCookie()
      .map((each) => each.split(';')[0])
      .join('; ');
    const isJson = response.headers.get('content-type')?.includes('json');
    return (await (isJson ? response.json() : response.arrayBuffer())) as Reply;
  };
  await call('/api/admin/session', owner);
  return call;
}
