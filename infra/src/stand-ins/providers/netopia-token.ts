import { createHash, createPrivateKey, createPublicKey, sign } from 'node:crypto';

/** Made for the stand-in, and no secret. Like Netopia's own, it signs for every shop, so only the POS tells them apart. */
const KEY = createPrivateKey({
  format: 'der',
  type: 'pkcs8',
  key: Buffer.from(
    'MIIEvwIBADANBgkqhkiG9w0BAQEFAASCBKkwggSlAgEAAoIBAQDE0w8IUluJuL2EAvP/Y6WV+PzRll74kO4qRfzELwFXDnyDjUAHHNEn8EgsQykhbB48oC527Js97VO/d8LY2+mOPyGJviQ+9SaDcqgYBgCICgK+eMag+4gFbYyeexzFfy8+BipO9qCcn/3dKaPUvkKkD+FHGE9DrJeAV2WNXGLroqKGXnG753k6njEQ1Agq+x59YJfB5KL09HgVb/U0Tt+eye8auHpm4DQdGn5gH9yhPT65Y2r2s+uOI3NodBOrebnKKXMsa4IkdOohHVl/AVrZRRiyq4T9FKrcX0gy/v8S31mtcwP4t3VgpdNenbkv1eO0oysxcq0I+5yCojR9NOe7AgMBAAECggEAPMJGprP9zAL6hfD/b3xMVoKZUP3RbXwX+XbHc6xrBnvTVizZchikPGcBcKB+5vFgWCi+jzm1JqXHr5iBzr38WEwGx2Wp/MFi1Tskxt27dkNY24GfF3zuXXaW7SlmFVWQuN3gW6XoqND+5jH/gCIHomvAiFjpxyNVVWolUEEPzFtJxUGjFLcxpXoOoOrYHgS36EZLXG6MQ0LPrzIjxJkis0Wn8d2kJ2x3E2VDB8iR6pUlLoxd2XMXka0SthxyoviaqN8BY3WWCypV3cg/Zjumo36BiI8yGt9D0Cle5LDM/ZDwcN8HIZV/qooBQUkmgNPdIc+gtsC+SEJQofIuXunyiQKBgQD7UrH7rFVKUdDRsHd471WXpK5onA/wB+fsw08sbuxIW0IzzxQ0rNlk1nQMhpPtLnywmcUwX37NU9uF0JKjQUBJFyeja8ckX5U3CMZgdGIChKpP2EwO7R/BY/xmu8GlmFPrgxwB3H5GEs82/Px9PJ/tYXbtbj3MUJwJqiSFXK1zXwKBgQDIfLtZuXIJstZa/53tyMbr0wML/7S5/T63qOkOouEZq1ADlI7zTHY1NFkzQ2avq8HJG2J/Z5RDGpmqxBdVxfYzzYvjFOrA1tMowwAwwBP261kcWt0OC/3JTHzbvtbIDletDrKsNUubCdc4ifCaDpbNeEBq4Z7g729xYrYXR5mlJQKBgQCbv2W5V9ULV6SXLkr70SYz8cR746skz2F1IpxgJuWa+aMPRFd7RVr72MLWOFhX9iUjtEe1cJi+WieCx/z32yohoY3ZAqPI8Msh7fgyMi3C7cA19w87eMvjJzl12Qlqu/nVy8yBgslmV6W+qA0492cMzwfKoDT/9zyb6Kr1UrfS9QKBgQCqhEvkWDGBxjVCWD4+S5HEaUgiIG3Z8mYxVtxBso65glcfdG7Qx6uSPN/RFfZ0WyUKotv3eGVFXY5tCzK9pQ1tqdjcXqH7ObuG47N5wyQ30puL3kw88j37w64+R+XtaSVw7xtQFFQlnQ0L7WZR4S6puykuvo6eyYaDbW1qB1/KcQKBgQDvzZl6oERQoz7NHoaBQ5gXhVLCI/gnDvGAnhmy6TWOc2tAISvW9v8A2AAO+77hphZt5kULu/z8Cfo7ME9GjMLKhkBOmEm+b6LyZOYx8Do4Ahy+QJroPHGaNSkJqGRMCZPVliJI1/TOJ6omfBm6VVJZs6UKkmIKaV0cotp1gaoUAA==',
    'base64',
  ),
});

export const PUBLIC_KEY = createPublicKey(KEY).export({ format: 'der', type: 'spki' }).toString('base64');

/** What vouches for a notification's body to the shop with this POS signature. */
export function tokenFor(pos: string, body: string): string {
  const claims = {
    iss: 'NETOPIA Payments',
    aud: [pos],
    sub: createHash('sha512').update(body).digest('base64'),
  };
  const signed = [{ alg: 'RS512', typ: 'JWT' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${sign('RSA-SHA512', Buffer.from(signed), KEY).toString('base64url')}`;
}
