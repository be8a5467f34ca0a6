import { dayOf } from '@rigshop/romania/calendar';
import { xmlParser } from '@rigshop/service-kit/xml-parser';
import { clockTime } from '../couriers/stand-in';
import type { AnafCall, AnafEnvironment, AnafMessage, AnafOffice, AnafReply } from './office';
import { badRequest, stamp, xmlReply, zipOf } from './wire';

// The sentences are ANAF's, with its spelling.

const KEPT_MS = 60 * 86_400_000;
const A_DAY = { status: 20, download: 10 };
const TYPES = {
  T: 'FACTURA TRIMISA',
  P: 'FACTURA PRIMITA',
  E: 'ERORI FACTURA',
  R: 'MESAJ CUMPARATOR PRIMIT',
};

type Endpoint = (
  office: AnafOffice,
  call: AnafCall,
  environment: AnafEnvironment,
) => AnafReply | Promise<AnafReply>;

function lackOfRights({ faults: { rights } }: AnafOffice, cif: string): string | null {
  if (rights === 'none') return 'Nu exista niciun CIF pentru care sa aveti drept in SPV';
  return rights && `Nu aveti drept in SPV pentru CIF=${cif}`;
}

function usedUp(kind: keyof typeof A_DAY): string {
  return `S-au facut deja ${A_DAY[kind]} descarcari de mesaj in cursul zilei`;
}

function faultInFile(xml: string, fault: AnafOffice['faults']['upload']): string | null {
  if (fault === 'too_large' || Buffer.byteLength(xml) > 10_000_000)
    return 'Marime fisier transmis mai mare de 10 MB.';
  try {
    xmlParser({})
      .write(fault === 'invalid' ? '' : xml)
      .close();
    return null;
  } catch (error) {
    return `Fisierul transmis nu este valid. org.xml.sax.SAXParseException; ${(error as Error).message}`;
  }
}

function take(office: AnafOffice, xml: string, cif: string, environment: AnafEnvironment): AnafMessage {
  const { errors: chosen, notTaken, missesDuplicates, processingMs, listedAfterMs } = office.faults;
  const first = office.messages.find(
    (each) => each.filter === 'T' && each.environment === environment && each.xml === xml,
  );
  const errors =
    first && !missesDuplicates
      ? [
          `Factura a mai fost transmisa anterior cu index=${first.index} si data incarcare=${dayOf(new Date(first.createdAt))}`,
        ]
      : chosen;
  const decidedAt = office.now() + processingMs;
  const filter = notTaken ? 'not_taken' : errors.length > 0 ? 'E' : 'T';
  return office.add({
    environment,
    cif,
    filter,
    xml,
    errors,
    decidedAt,
    listedAt: decidedAt + listedAfterMs,
  });
}

const upload: Endpoint = (office, { query: { standard, cif = '' }, body }, environment) => {
  if (!standard || !/^\d+$/.test(cif)) return badRequest('Parametrii standard si cif sunt obligatorii');
  const fault = office.faults.upload;
  const header = { xmlns: 'mfp:anaf:dgti:spv:respUploadFisier:v1', dateResponse: stamp(office.now()) };
  const failure = (error: string): AnafReply => xmlReply({ ...header, ExecutionStatus: '1' }, [error]);
  const technical = failure('A aparut o eroare tehnica. Cod: 1814');
  const refusal = lackOfRights(office, cif) ?? faultInFile(body, fault);
  if (refusal) return failure(refusal);
  if (fault === 'dropped') return 'drop';
  if (fault === 'technical') return technical;
  const { index } = take(office, body, cif, environment);
  if (fault === 'lost_reply') return 'drop';
  return fault ? technical : xmlReply({ ...header, ExecutionStatus: '0', index_incarcare: index });
};

const status: Endpoint = (office, { query: { id_incarcare: index } }, environment) => {
  if (!index) return badRequest('Parametrul id_incarcare este obligatoriu');
  const { statusError: fault, rights } = office.faults;
  const xmlns = 'mfp:anaf:dgti:efactura:stareMesajFactura:v1';
  const failure = (error: string): AnafReply => xmlReply({ xmlns }, [error]);
  const message = office.messages.find((each) => each.index === index && each.environment === environment);
  if (rights === 'none') return failure('Nu exista niciun CIF petru care sa aveti drept');
  if (rights || fault === 'not_yours')
    return failure(`Nu aveti dreptul de inteorgare pentru id_incarcare= ${index}`);
  if (!message || fault === 'unknown') return failure(`Nu exista factura cu id_incarcare= ${index}`);
  if (office.count('status', index) > A_DAY.status || fault === 'quota') return failure(usedUp('status'));
  if (message.decidedAt > office.now()) return xmlReply({ xmlns, stare: 'in prelucrare' });
  if (message.filter === 'not_taken') return xmlReply({ xmlns, stare: 'XML cu erori nepreluat de sistem' });
  return xmlReply({ xmlns, stare: message.filter === 'E' ? 'nok' : 'ok', id_descarcare: message.id });
};

const download: Endpoint = async (office, { query: { id } }, environment) => {
  if (!id) return badRequest('Parametrul id este obligatoriu');
  const { download: fault, rights } = office.faults;
  const failure = (eroare: string): AnafReply => ({
    status: 200,
    body: { eroare, titlu: 'Descarcare mesaj' },
  });
  const message = office.messages.find((each) => each.id === id && each.environment === environment);
  if (!message || fault === 'unknown')
    return failure(`Pentru id=${id} nu exista inregistrata nici o factura`);
  if (rights || fault === 'not_yours') return failure('Nu aveti dreptul sa descarcati acesta factura');
  if (office.count('download', id) > A_DAY.download || fault === 'quota') return failure(usedUp('download'));
  if (message.createdAt + KEPT_MS < office.now() || fault === 'expired')
    return failure(
      'Fisierul nu mai poate fi descarcat pentru ca a trecut perioada de 60 de zile in care este disponibil',
    );
  return { status: 200, type: 'application/zip', body: await zipOf(message, fault) };
};

const list: Endpoint = (office, { query: { cif, filtru, ...query } }, environment) => {
  const [start, end, page] = [Number(query.startTime), Number(query.endTime), Number(query.pagina)];
  if (!cif || !(start && end && page))
    return badRequest('Parametrii startTime, endTime, cif si pagina sunt obligatorii');
  const now = office.now();
  const failure = (eroare: string): AnafReply => ({ status: 200, body: { eroare, titlu: 'Lista Mesaje' } });
  const time = (at: number): string => clockTime(new Date(at)).replace(/(\d+)-(\d+)-(\d+)/, '$3-$2-$1');
  const refusal = lackOfRights(office, cif);
  if (refusal) return failure(refusal);
  if (end > now) return failure(`endTime = ${time(end)} nu poate in viitor fata de momentul requestului`);
  if (start < now - KEPT_MS)
    return failure(
      `startTime = ${time(start)} nu poate fi mai vechi de 60 de zile fata de momentul requestului`,
    );

  const listed = office.messages.flatMap((each) => {
    const { filter, createdAt } = each;
    const isTheirs = each.environment === environment && (each.cif ?? cif) === cif;
    const isInTime = createdAt >= start && createdAt <= end && each.listedAt <= now;
    if (filter === 'not_taken' || !isTheirs || !isInTime || (filtru ?? filter) !== filter) return [];
    const { id, index, details } = each;
    return {
      data_creare: stamp(createdAt),
      cif,
      id_solicitare: index,
      detalii: details,
      tip: TYPES[filter],
      id,
    };
  });
  const { pageSize } = office.faults;
  const pages = Math.ceil(listed.length / pageSize);
  if (pages === 0) return failure('Nu exista mesaje in intervalul selectat');
  if (page > pages)
    return failure(`Pagina solicitata ${page} este mai mare decat numarul toatal de pagini ${pages}`);
  const mesaje = listed.slice((page - 1) * pageSize, page * pageSize);
  const body = {
    mesaje,
    numar_inregistrari_in_pagina: mesaje.length,
    numar_total_inregistrari_per_pagina: pageSize,
    numar_total_inregistrari: listed.length,
    numar_total_pagini: pages,
    index_pagina_curenta: page,
    serial: 'DEMO',
    cui: cif,
    titlu: `Lista Mesaje disponibile din intervalul ${time(start)} - ${time(end)}`,
  };
  return { status: 200, body };
};

export const ENDPOINTS: Record<string, Endpoint | undefined> = {
  'POST upload': upload,
  'POST uploadb2c': upload,
  'GET stareMesaj': status,
  'GET descarcare': download,
  'GET listaMesajePaginatieFactura': list,
};
