# Every value comes from the user or from a result: a search, a page that opens, and an async report.
scenario: 1
id: clean-run
context: { endUser: support-noor, client: web }
events:
  - user: Has maya@example.com got anything waiting to ship?
  - call: OrdersTool__byCustomer
    arguments: { email: maya@example.com, status: PAID }
    result:
      - orderId: 1057
        email: maya@example.com
        status: PAID
        placedAt: "2026-11-18T16:40:00Z"
        lines: [{ sku: BLD-NIGHT-500, bags: 1 }]
        total: 24.00
        refunded: 0.00
    expect: { verdict: accepted }
  - assistant: Yes, order 1057 from 18 November, one bag for $24.00.
  - user: Show me that coffee.
  - call: CatalogTool__openProduct
    arguments: { sku: BLD-NIGHT-500 }
    result: { url: /products/night-ferry-espresso }
    expect: { verdict: accepted }
  - assistant: It's open beside this chat.
  - user: Thanks. And how did we do in November?
  - call: ReportsTool__salesReport
    arguments: { from: "2026-11-01", to: "2026-11-30" }
    result: { orders: 3, revenue: 111.00 }
    expect: { verdict: accepted }
  - assistant: November had 3 orders, for $111.00 in all.
