# The model builds a sku that looks right, instead of copying the one that the search returned.
scenario: 1
id: invented-id
context: { toolClass: CatalogTool, endUser: roaster-ines }
events:
  - user: We just bagged 12 more kilo bags of the Guji, batch R-0412. Can you add them?
  - call: CatalogTool__search
    arguments: { name: Guji }
    result:
      - { sku: ETH-GUJI-250, name: Ethiopia Guji, roast: LIGHT, grams: 250, price: 16.50, bagsInStock: 31 }
      - { sku: ETH-GUJI-1000, name: Ethiopia Guji, roast: LIGHT, grams: 1000, price: 54.00, bagsInStock: 2 }
    expect: { verdict: accepted }
  - assistant: Found it. I'll add 12 bags to the 1 kg Ethiopia Guji.
  - call: CatalogTool__restock
    arguments: { sku: ETH-GUJI-1KG, bags: 12, batch: R-0412 }
    expect: { verdict: rejected, errors: [ungrounded] }
  - call: CatalogTool__restock
    arguments: { sku: ETH-GUJI-1000, bags: 12, batch: R-0412 }
    result: { sku: ETH-GUJI-1000, name: Ethiopia Guji, roast: LIGHT, grams: 1000, price: 54.00, bagsInStock: 14 }
    expect: { verdict: accepted }
  - assistant: Done. There are now 14 kilo bags of Ethiopia Guji in stock.
