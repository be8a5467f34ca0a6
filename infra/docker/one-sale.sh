#!/usr/bin/env bash
# Makes one sale in a demo shop, from its home page to the invoice in its inbox. It needs curl and jq.
set -euo pipefail
shop=${1:?the address of the shop} email=${2:?the e-mail of the owner} password=${3:?the password of the owner}
jar=$(mktemp)
trap 'rm -f "$jar"' EXIT

call() { curl -sS --fail-with-body --max-time 30 -b "$jar" -c "$jar" -H 'content-type: application/json' "$shop$1" "${@:2}"; }
is_healthy() { call /api/health; }
invoice_has_come() { call /api/inbox | jq -e --arg name "Invoice-$id.pdf" 'any(.[]; .attachments | index($name))'; }
wait_until() {
  for _ in $(seq 120); do
    if "$1" > /dev/null 2>&1; then return; fi
    sleep 1
  done
  echo "Gave up waiting: $1" >&2
  return 1
}

wait_until is_healthy
[[ $(call /) == *'<h1'* ]] || { echo 'The home page is not rendered' >&2 && exit 1; }
order=$(call /api/orders -d '{
  "orderData": {"fullName": "Test Buyer", "email": "buyer@shop.example", "phone": "0700000000",
    "deliveryMethod": "delivery", "address": "Strada Exemplului 2", "city": "Arad", "county": "Arad",
    "paymentMethod": "banktransfer"},
  "cartItems": [{"id": 1, "type": "product", "quantity": 1}]}')
id=$(jq -r .id <<< "$order")
call /api/admin/session -o /dev/null -d "$(jq -n --arg email "$email" --arg password "$password" '$ARGS.named')"
call "/api/admin/orders/$id/payments" -o /dev/null -d "$(jq '{method: "banktransfer", amount: .order.total}' <<< "$order")"
wait_until invoice_has_come
echo "Order $id is paid, and its invoice has been mailed."
