import type { OwnFrame, Remote } from '@rigshop/shell-api';
import { WithQueries } from '@rigshop/ui/queries';
import { PlainFrame, StaffFrame } from './frame/frames';
import { SECTIONS } from './frame/pages';
import { InboxPage } from './inbox/inbox-page';
import { PageOfRole, StaffArea } from './session/staff-area';
import { PasswordPage } from './staff/password-page';
import { texts } from './texts';

const pages = SECTIONS.flatMap((section) => section.pages).map((page) => ({
  ...(page[0] === '' ? { index: true } : { path: page[0] }),
  element: <PageOfRole page={page} />,
}));

const remote: Remote = {
  routes: [
    {
      Component: WithQueries,
      children: [
        {
          path: '/admin',
          handle: { Frame: StaffFrame } satisfies OwnFrame,
          Component: StaffArea,
          children: pages,
        },
        {
          path: '/admin/password',
          handle: { Frame: PlainFrame } satisfies OwnFrame,
          Component: PasswordPage,
        },
        { path: '/inbox', handle: { Frame: PlainFrame } satisfies OwnFrame, Component: InboxPage },
      ],
    },
  ],
  texts,
};

export default remote;
