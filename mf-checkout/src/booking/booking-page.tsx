import type { Service } from '@rigshop/contracts/catalog';
import type { Order } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import {
  showToast,
  useCart,
  useNavigate,
  useParams,
  useSearchParams,
  useSettings,
  useTranslation,
} from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Badge, Empty, Loading, Notice } from '@rigshop/ui/feedback';
import { Columns, Facts, Hint, Page, Panel, Title } from '@rigshop/ui/layout';
import { ProductImage } from '@rigshop/ui/product-image';
import { useRead } from '@rigshop/ui/queries';
import { SendFailure } from '@rigshop/ui/send-failure';
import { isSlotLost } from '@rigshop/ui/slot-picker';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { ContactSection } from '../forms/contact-section';
import { sendOnce } from '../forms/send-once';
import { SendingForm } from '../forms/sending-form';
import { markRefused } from '../forms/use-field';
import { useOptionalOrder } from '../order/with-order';
import { EMPTY_BOOKING, toBookingRequest, type BookingForm } from './booking-form';
import { InvoiceSection, JobSection, SlotSection } from './booking-sections';
import { savedBooking, unbookedServices } from './saved-booking';

/** What was typed in this tab, or else what the product order knows. */
function startingPoint(serviceId: number, order: Order | undefined): BookingForm {
  const { buyer, draft, orderId } = savedBooking.read();
  const { notes = '', pcPrice = '', slot = '' } = draft?.serviceId === serviceId ? draft : {};
  const known =
    order && order.id !== orderId
      ? {
          fullName: order.fullName,
          email: order.email,
          phone: order.contactPhone,
          ...(order.company && { asCompany: true, company: order.company }),
        }
      : buyer;
  return { ...EMPTY_BOOKING, ...known, notes, pcPrice, slot };
}

function Booking({ service, order }: { service: Service; order: Order | undefined }): ReactNode {
  const { t } = useTranslation('checkout');
  const { shop } = useSettings();
  const navigate = useNavigate();
  const [start] = useState(() => startingPoint(service.id, order));
  const form = useForm<BookingForm>({ defaultValues: start, mode: 'onTouched' });

  const [serviceId, orderId] = [service.id, order?.id];
  useEffect(() => {
    function save({ values }: { values: BookingForm }): void {
      const { licenseKey: _neverStored, notes, pcPrice, slot, ...buyer } = values;
      savedBooking.change({ buyer, draft: { serviceId, notes, pcPrice, slot }, ...(orderId && { orderId }) });
    }
    save({ values: form.getValues() });
    return form.subscribe({ formState: { values: true }, callback: save });
  }, [form, serviceId, orderId]);

  const book = useMutation({
    mutationFn(values: BookingForm) {
      const { licenseKey, ...request } = toBookingRequest(values, serviceId, orderId);
      return sendOnce(`service ${serviceId}`, request, (body) =>
        api('POST /service-orders', { body: { ...body, licenseKey } }),
      );
    },
    async onSuccess({ reply: { id }, wasEarlier }) {
      if (wasEarlier) showToast(t('booking.alreadyBooked'));
      useCart.getState().setQuantity({ id: serviceId, type: 'service' }, 0);
      await navigate(`/service-confirmation/${id}`, { replace: true });
      savedBooking.change({ draft: undefined });
    },
    onError(error) {
      if (isSlotLost(error)) form.setValue('slot', '');
      markRefused(form, error, (path) => path.replace('billingAddress', 'billing'));
    },
  });

  const summary = (
    <Panel title={service.name}>
      <ProductImage src={service.imageUrl} eager />
      <Facts rows={[[t('booking.from'), lei(service.price)]]} total={[t('booking.dueNow'), lei(0)]} />
      <Hint>{t('booking.terms')}</Hint>
      <SendFailure
        error={book.error}
        failed={t('booking.failed')}
        meanings={{ not_on_sale: t('booking.missingText') }}
      />
      <Button type="submit" disabled={book.isPending}>
        {t('booking.submit')}
      </Button>
    </Panel>
  );
  return (
    <Page
      above={<Badge tone="info">{service.name}</Badge>}
      title={t('booking.title')}
      lead={order ? t('booking.leadAfterOrder', { id: order.id }) : t('booking.lead')}
    >
      {shop.notOperationalNotice && <Notice tone="warning">{t('notOperational')}</Notice>}
      <FormProvider {...form}>
        <SendingForm
          sending={book.isPending && t('booking.sending')}
          onSubmit={form.handleSubmit((values) => book.mutate(values))}
        >
          <Columns aside={summary}>
            <ContactSection of="booking" />
            <JobSection serviceId={serviceId} />
            <SlotSection serviceId={serviceId} />
            <InvoiceSection />
          </Columns>
        </SendingForm>
      </FormProvider>
    </Page>
  );
}

export function BookingPage(): ReactNode {
  const { t } = useTranslation('checkout');
  const id = useParams().id ?? '';
  const [address] = useSearchParams();
  const [rememberedOrder] = useState(() => savedBooking.read().orderId);
  const source = useOptionalOrder(address.get('orderId') ?? rememberedOrder);
  const { data: service, error, refetch } = useRead(api('GET /services/:id', { params: { id } }));

  if (hasCode(error, 'not_found') || hasCode(error, 'invalid_request')) {
    return (
      <Empty as="h1" icon="tool" title={t('booking.missing')} text={t('booking.missingText')}>
        <Title>{t('booking.missing')}</Title>
        <ButtonLink to="/services">{t('booking.services')}</ButtonLink>
      </Empty>
    );
  }
  if (!service && error) {
    return (
      <Page title={t('booking.title')} size="narrow">
        <Failure error={error} onRetry={refetch} failed={t('booking.unloaded')} />
      </Page>
    );
  }
  if (!service || (source.isLoading && !source.isFetched)) return <Loading />;
  const awaitsIt = unbookedServices(source.data?.items ?? []).some((pending) => pending.id === service.id);
  return <Booking key={service.id} service={service} order={awaitsIt ? source.data?.order : undefined} />;
}
