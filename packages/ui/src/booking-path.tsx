/** Where a service in the cart is booked: the contact form, filled in for that service. The shop then calls back. */
export function bookingPath(serviceId: number): string {
  return `/contact?service=${serviceId}#message`;
}
