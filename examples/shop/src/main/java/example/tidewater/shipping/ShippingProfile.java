package example.tidewater.shipping;

import ai.confiqure.Confiqure;

/** Where the shop's parcels start from. No label can be bought until it is filled in. */
@Confiqure.Setting(end = "/shipping-profile")
@Confiqure.ToolGate(
        tool = "buyLabel",
        requires = "originZip != null && termsAccepted",
        message = "Set up shipping first: the carrier needs a pickup ZIP code and its terms accepted.")
public class ShippingProfile {
    /** Where the carrier collects parcels. */
    @Confiqure.USZipCode(message = "A ZIP code has five digits.")
    public String originZip;

    /** The number that the driver calls on arrival. */
    @Confiqure.NAPhoneNumber
    public String pickupPhone;

    @Confiqure.Gate(requires = "originZip != null", message = "The terms depend on the pickup ZIP code.")
    @Confiqure.Consent(id = "carrier-terms", text = "I accept the carrier's terms of carriage.")
    public Boolean termsAccepted;

    /** The volume discount, which the carrier sets. */
    @Confiqure.SystemOnly
    public Integer discountPercent;
}
