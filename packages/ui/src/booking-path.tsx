/** The form that books a service. With the order whose cart held it, the form is filled in from that order. */
export function bookingPath(serviceId: number, orderId?: string): string {
  return `/service-order/${serviceId}${orderId ? `?orderId=${orderId}` : ''}`;
}
