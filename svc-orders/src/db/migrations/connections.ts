import { CONNECTIONS_TABLE_V1 } from '@rigshop/service-kit/connections/table';
import { migration } from '@rigshop/service-kit/migration';

export const connections = migration('Connections1798730000001', CONNECTIONS_TABLE_V1);
