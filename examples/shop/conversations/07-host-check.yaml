# The host checks a coupon code and a refund. A corrected field goes ahead; a corrected request does not.
scenario: 1
id: host-check
context: { toolClass: OrdersTool, endUser: support-noor }
events:
  - user: Tomas forgot his coupon on order 1058. It's welcome10.
  - call: OrdersTool__applyCoupon
    arguments: { orderId: 1058, code: welcome10 }
    checks: [{ path: /code, ok: true, value: WELCOME10 }]
    result:
      orderId: 1058
      email: tomas@example.org
      status: PAID
      placedAt: "2026-11-19T08:05:00Z"
      lines: [{ sku: ETH-GUJI-1000, bags: 1 }]
      total: 48.60
      refunded: 0.00
    expect:
      verdict: accepted
      body: { orderId: 1058, code: WELCOME10 }
  - assistant: I applied WELCOME10. His total is now $48.60.
  - user: Also, order 1041 arrived crushed. Refund 40 dollars.
  - call: OrdersTool__refund
    arguments: { orderId: 1041, amount: 40, reason: DAMAGED }
    checks: [{ ok: true, value: { orderId: 1041, amount: 33.00, reason: DAMAGED } }]
    expect: { verdict: rejected, errors: [host_refused] }
  - assistant: That order only came to $33.00. Shall I refund all of it?
