# What answers a simulated call whose arguments hold the ones named here. Other calls get a sample.
events:
  - call: CatalogTool__search
    arguments: { name: Guji }
    result:
      - { sku: ETH-GUJI-250, name: Ethiopia Guji, roast: LIGHT, grams: 250, price: 16.50, bagsInStock: 31 }
      - { sku: ETH-GUJI-1000, name: Ethiopia Guji, roast: LIGHT, grams: 1000, price: 54.00, bagsInStock: 2 }
  - call: CatalogTool__search
    arguments: { name: Huila }
    result:
      - { sku: COL-HUILA-250, name: Colombia Huila, roast: MEDIUM, grams: 250, price: 14.90, bagsInStock: 18 }
  - call: OrdersTool__byNumber
    arguments: { orderId: 1058 }
    result:
      orderId: 1058
      email: tomas@example.org
      status: PAID
      placedAt: "2026-11-19T08:05:00Z"
      lines: [{ sku: ETH-GUJI-1000, bags: 1 }]
      total: 54.00
      refunded: 0.00
  - call: OrdersTool__applyCoupon
    arguments: { code: SUMMER }
    checks: [{ path: /code, ok: false, message: That coupon has expired. }]
