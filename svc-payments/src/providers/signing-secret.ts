import type { ProviderName } from '@rigshop/contracts/payment-providers';
import { createCipher } from '@rigshop/service-kit/cipher';
import { values, type Sql } from '@rigshop/service-kit/database';
import { sha256 } from '@rigshop/service-kit/seal';

/** The signing secret of a webhook that the shop made itself. */
interface SigningSecret {
  read(): Promise<string | undefined>;
  keep(secret: string): Promise<void>;
}

/** It is sealed with the API key, whose holder could ask the provider for it anyway. Under another key or address there is none yet. */
export function storedSigningSecret(
  sql: Sql,
  provider: ProviderName,
  apiKey: string,
  url: string,
): SigningSecret {
  const cipher = createCipher(apiKey);
  const madeFor = sha256(`${url} ${apiKey}`);
  return {
    async read() {
      const [sealed] = await values<string>(
        sql,
        'SELECT sealed_secret FROM webhooks WHERE provider = $1 AND made_for = $2',
        [provider, madeFor],
      );
      return sealed && cipher.decrypt(sealed);
    },
    async keep(secret) {
      await sql.query(
        `INSERT INTO webhooks (provider, made_for, sealed_secret) VALUES ($1, $2, $3)
         ON CONFLICT (provider) DO UPDATE SET made_for = $2, sealed_secret = $3`,
        [provider, madeFor, cipher.encrypt(secret)],
      );
    },
  };
}
