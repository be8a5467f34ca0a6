import { pricingRoutes } from '@rigshop/contracts/catalog';
import { toBani } from '@rigshop/money';
import type { Database } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { pageOf, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { editAlone, editOne } from '../catalogue-lock';
import { changeRules } from './change-rules';
import { previewRules } from './preview-rules';
import { keepOut, readCosting, setCost, takeRulePrice } from './product-costing';
import { decideAll, decideOne, listProposals, readSummary } from './proposals';
import { readRuleBook, ruleById, toPriceRule } from './rule-book';

export function pricingApi(server: Server, database: Database): void {
  const { manager } = database;

  serve(server, pricingRoutes.summary, () => readSummary(manager));

  serve(server, pricingRoutes.setJump, ({ body, staff }) =>
    database.transaction(async (sql) => {
      await sql.query('UPDATE catalogue SET max_jump_percent = $1', [body.maxJumpPercent]);
      await audit(sql, staff, 'pricing.set_jump', `${body.maxJumpPercent}%`);
    }),
  );

  serve(server, pricingRoutes.rules, async ({ query }) =>
    pageOf([...(await readRuleBook(manager)).rules.values()].map(toPriceRule), query),
  );

  serve(server, pricingRoutes.rule, async ({ params }) =>
    toPriceRule(ruleById(await readRuleBook(manager), params.id)),
  );

  serve(server, pricingRoutes.preview, ({ body, query, language }) =>
    previewRules(manager, body, query, language),
  );

  serve(server, pricingRoutes.saveRule, ({ body, staff }) => changeRules(database, { save: body }, staff));

  serve(server, pricingRoutes.removeRule, ({ params, staff }) =>
    changeRules(database, { remove: params.id }, staff),
  );

  serve(server, pricingRoutes.proposals, ({ query, language }) => listProposals(manager, query, language));

  serve(server, pricingRoutes.decide, ({ params, body, staff }) =>
    decideOne(database, params.id, body.decision, staff),
  );

  serve(server, pricingRoutes.decideAll, ({ body, staff }) => decideAll(database, body, staff));

  serve(server, pricingRoutes.costing, ({ params }) => readCosting(manager, params.id));

  serve(server, pricingRoutes.setCost, ({ params, body, staff }) =>
    editOne(database, async (sql) => {
      if (await setCost(sql, params.id, toBani(body.unitCost), staff.email))
        await audit(sql, staff, 'pricing.set_cost', String(params.id), body);
    }),
  );

  serve(server, pricingRoutes.keepOut, ({ params, body, staff }) =>
    editOne(database, async (sql) => {
      await keepOut(sql, params.id, body.keptOut);
      await audit(sql, staff, body.keptOut ? 'pricing.keep_out' : 'pricing.let_in', String(params.id));
    }),
  );

  serve(server, pricingRoutes.takeRulePrice, ({ params, body, staff }) =>
    editAlone(database, async (sql) => {
      await takeRulePrice(sql, params.id, toBani(body.price));
      await audit(sql, staff, 'pricing.approve', String(params.id), body);
    }),
  );
}
