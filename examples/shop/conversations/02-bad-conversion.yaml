# "two dozen" is no int and "yesterday" is no date. "24" is converted, since nothing is lost.
scenario: 1
id: bad-conversion
context: { endUser: roaster-ines }
events:
  - user: Add two dozen bags of Night Ferry. We roasted them yesterday, on 19 November 2026.
  - call: CatalogTool__search
    arguments: { name: Night Ferry }
    result:
      - { sku: BLD-NIGHT-500, name: Night Ferry Espresso, roast: DARK, grams: 500, price: 24.00, bagsInStock: 7 }
    expect: { verdict: accepted }
  - call: CatalogTool__restock
    arguments: { sku: BLD-NIGHT-500, bags: two dozen, roastedOn: yesterday }
    expect: { verdict: rejected, errors: [wrong_type, wrong_type] }
  - call: CatalogTool__restock
    arguments: { sku: BLD-NIGHT-500, bags: "24", roastedOn: "2026-11-19" }
    result: { sku: BLD-NIGHT-500, name: Night Ferry Espresso, roast: DARK, grams: 500, price: 24.00, bagsInStock: 31 }
    expect:
      verdict: accepted
      body: { sku: BLD-NIGHT-500, bags: 24, roastedOn: "2026-11-19" }
  - assistant: Added. Night Ferry Espresso now has 31 bags in stock.
