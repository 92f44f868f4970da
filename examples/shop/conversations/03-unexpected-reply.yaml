# The host wrote the total as text, but Order declares a BigDecimal, so the chat never sees the order.
scenario: 1
id: unexpected-reply
context: { endUser: support-noor }
events:
  - user: What's happening with order 1058?
  - call: OrdersTool__byNumber
    arguments: { orderId: 1058 }
    result:
      orderId: 1058
      email: tomas@example.org
      status: PAID
      placedAt: "2026-11-19T08:05:00Z"
      lines: [{ sku: ETH-GUJI-1000, bags: 1 }]
      total: $54.00
      refunded: 0.00
    expect: { verdict: accepted, reply: unexpected_shape }
  - assistant: Sorry, I couldn't read that order. The shop answered in a form that I didn't expect.
