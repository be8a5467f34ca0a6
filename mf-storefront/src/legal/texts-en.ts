export const en = {
  further: 'Further details',
  vatIncluded: ' and include VAT',
  vatExempt: '; the seller is exempt from VAT',
  terms: {
    title: 'Terms and conditions',
    lead: 'Who you are buying from, and on what terms.',
    sections: [
      ['The seller', '{{trader}}. Share capital: {{shareCapital}}.\nContact: {{contact}}.'],
      [
        'Prices',
        'Prices are in lei{{vat}}. The euro figure beside a price is only a guide. A discount is measured from the lowest price of the 30 days before it. You see the delivery cost and the total before you order.',
      ],
      [
        'Ordering',
        'You need no account. You can correct your details until you press the order button, which obliges you to pay. The contract is made when we confirm the order by e-mail. You can cancel an unpaid order from its page until it leaves.',
      ],
      [
        'Payment',
        'The ways to pay are shown at checkout. An online payment is made on the provider’s own page, so we never see your card. PayPal charges in euro, and you see that sum first. A bank transfer is confirmed in 1-2 business days. An order that is not paid by the deadline on its page expires. By law we take at most {{cashCeilingPerson}} in cash from a person and {{cashCeilingCompany}} from a company. The invoice is sent by e-mail at payment or at dispatch.',
      ],
      [
        'Services',
        'A listed price is where a service starts. We tell you the final price before the work begins, and you pay at the store once it is done. Please back up your data first.',
      ],
      [
        'Complaints',
        'Write to us first, and we will try to put it right. You can also turn to the National Authority for Consumer Protection (anpc.ro), or to its alternative dispute resolution (reclamatiisal.anpc.ro). Romanian law applies.',
      ],
    ],
  },
  privacy: {
    title: 'Privacy policy',
    lead: 'What we know about you, why, and for how long.',
    sections: [
      ['Who is responsible', '{{trader}}.\nContact: {{contact}}.'],
      [
        'What we collect, and why',
        'For an order: your name, e-mail, phone and addresses, and your company if you name one. We need them to carry out the contract and to issue the invoice that the law requires. For a refund by transfer: your IBAN. For a service: a licence key if you give us one, which is stored encrypted and erased when the job closes. For a message: your name, e-mail and text, so that we can answer.',
      ],
      [
        'Who else sees it',
        'The courier, our bank, the payment provider that you choose (Netopia, PayPal, or Revolut, which also handles Google Pay), our e-mail and hosting providers, our accountant, and the tax authority where the law requires it. We never sell it. The courier gets your name, phone, e-mail and the address or locker, and may write to you about the parcel.',
      ],
      [
        'How long we keep it',
        'Invoices are kept for five years from 1 July of the year after they were issued, as the law requires. Orders and messages are kept for as long as a warranty or a claim may need them.',
      ],
      [
        'Cookies',
        'We use no trackers. Your browser keeps your cart, your language and what you type at checkout or in a booking. One cookie remembers your language, and another lets you open your own orders.',
      ],
      [
        'Your rights',
        'You can ask for a copy of your data, have it corrected, moved or erased, restrict its use, or object to it. Erasure spares the invoices that we must keep. You can complain to the supervisory authority, ANSPDCP (dataprotection.ro).',
      ],
    ],
  },
  delivery: {
    title: 'Shipping policy',
    lead: 'What delivery costs and how long it takes.',
    sections: [
      ['Cost', '{{deliveryRule}} Ilfov county does not count as Bucharest. Pickup from the shop is free.'],
      [
        'Time',
        '{{deliveryTimes}}\nThese run from the confirmation of your payment, or of the order when you pay on delivery.',
      ],
      [
        'Tracking',
        'We e-mail you when the parcel leaves or is ready for pickup. The tracking number is on your order’s page.',
      ],
      [
        'Lockers',
        'Checkout offers a locker when one is available and your order fits in it. The courier sends the code that opens it to your mobile and e-mail, and says how long the parcel waits there. A locker takes no cash: where you can pay on collection, you pay by card.',
      ],
      [
        'An order in several parcels',
        'Part of an order may leave first, at no extra cost. We e-mail you about each parcel. When you pay on delivery, you pay for the whole order with the first. The time to withdraw starts with the last, and each product’s warranty with its own delivery.',
      ],
      [
        'If it arrives damaged or late',
        'The parcel is our risk until you receive it. Photograph any damage and tell us: {{contact}}. If we have not delivered within 30 days, or within a further time that you set, you can end the contract and get your money back.',
      ],
    ],
  },
  returns: {
    title: 'Return policy',
    lead: 'You have {{returnDays}} to change your mind.',
    sections: [
      [
        'Your legal right to withdraw',
        'As a consumer you can withdraw from an online order within 14 days of receiving the last of its goods, without giving a reason. That includes an order that you picked up at the shop.',
      ],
      [
        'Our promise',
        'We take new products back for {{returnDays}} from the delivery of the order’s last parcel, the legal 14 included.',
      ],
      [
        'How to return',
        'Use “Withdraw from contract here” at the foot of any page, and we acknowledge it by e-mail at once. You can also tell us clearly in any other way: {{contact}}. Then send or bring the goods within 14 days. You pay for sending them back, unless we send you a return label or a locker code, and you answer for any loss of value beyond what trying them out causes.',
      ],
      [
        'Your refund',
        'We return what you paid, standard delivery included, within 14 days of your notice and by the same means. We may wait until the goods, or proof of their posting, reach us.',
      ],
      [
        'Exceptions',
        'Goods made to your own specification, software that you have unsealed, and services completed at your express request.',
      ],
      [
        'Model withdrawal form',
        'To: {{trader}}\nI hereby withdraw from my contract for the sale of: …\nOrdered on / received on: …\nOrder number: …\nName and address: …\nDate, and signature if on paper: …',
      ],
    ],
  },
  warranty: {
    title: 'Warranty information',
    lead: 'What is covered, for how long, and how to claim.',
    sections: [
      [
        'The legal guarantee',
        'We answer to consumers for two years from delivery for any lack of conformity. Repair or replacement is free, within {{remedyDays}} of your notice, and a fault in the first 30 days is met with a replacement. Nothing below limits these rights.',
      ],
      [
        'Our warranty',
        'Complete PCs: {{pcWarrantyMonths}}.\nComponents and peripherals: the period on their page, usually 12-36 months.\nRepair work: {{repairWarrantyDays}}.\nTechnical support: for life.',
      ],
      [
        'What it covers',
        'Hardware defects and malfunctions, with free diagnostics, repairs and replacement of components. It does not cover physical damage or normal wear.',
      ],
      [
        'How to claim',
        'Contact us with your order number: {{contact}}. Time spent in repair extends the cover.',
      ],
    ],
  },
} as const;
