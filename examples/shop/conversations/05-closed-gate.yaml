# ShippingProfile gates buyLabel. Onboarding fills the profile in, and the same call then goes through.
scenario: 1
id: closed-gate
context: { endUser: owner-sam }
events:
  - user: Get me a label for order 1057.
  - call: ShippingTool__buyLabel
    arguments: { orderId: 1057, service: GROUND }
    expect: { verdict: rejected, errors: [gate_closed] }
  - assistant: Shipping isn't set up yet. What is your carrier account number? Put its API key in the masked box.
  - user: The account is CP-88213, and I've entered the key.
  - call: OnboardingTool__connectCarrier
    arguments: { accountNumber: CP-88213, apiKey: "secret_ref:carrier-key" }
    result: { accountNumber: CP-88213, carrier: Coastline Parcel }
    expect: { verdict: accepted }
  - assistant: Connected to Coastline Parcel. Which ZIP code do they collect from, and do you accept their terms?
  - user: 04101, and I've accepted the terms.
  - record: ShippingProfile
    values: { originZip: "04101", termsAccepted: true }
  - call: ShippingTool__buyLabel
    arguments: { orderId: 1057, service: GROUND }
    result: { trackingNumber: CP000001057US, service: GROUND, cost: 6.40 }
    expect: { verdict: accepted }
  - assistant: The label cost $6.40. Its tracking number is CP000001057US.
