# A live price needs the user's yes. They decline the first card and accept the second.
scenario: 1
id: confirmation-card
context: { toolClass: CatalogTool, endUser: owner-sam }
events:
  - user: Put the Huila up to 15.90.
  - call: CatalogTool__search
    arguments: { name: Huila }
    result:
      - { sku: COL-HUILA-250, name: Colombia Huila, roast: MEDIUM, grams: 250, price: 14.90, bagsInStock: 18 }
    expect: { verdict: accepted }
  - call: CatalogTool__setPrice
    arguments: { sku: COL-HUILA-250, price: 15.90 }
    answer: decline
    expect: { verdict: unconfirmed }
  - user: On second thoughts, make it 15.50.
  - call: CatalogTool__setPrice
    arguments: { sku: COL-HUILA-250, price: 15.50 }
    answer: accept
    result: { sku: COL-HUILA-250, name: Colombia Huila, roast: MEDIUM, grams: 250, price: 15.50, bagsInStock: 18 }
    expect: { verdict: accepted }
  - assistant: Colombia Huila now sells for $15.50.
