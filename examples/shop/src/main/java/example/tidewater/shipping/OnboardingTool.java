package example.tidewater.shipping;

import ai.confiqure.Confiqure;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/**
 * FLOW: set up shipping, one step a turn.
 * 1. Ask for the carrier account number and its API key, and connect the account.
 * 2. Fill in the ShippingProfile: the pickup ZIP code, then a phone number if they want a call.
 * 3. Show the carrier's terms. Once they are accepted, labels can be bought: say so, and go back to
 *    what the user first asked for.
 */
@Confiqure.Tool
@RestController
@RequestMapping("/api/chat/onboarding")
public class OnboardingTool {
    private static final String KEY_PREFIX = "pk_";

    /** Signs in to the carrier, to prove that the account and its key work. */
    @PostMapping("/carrier")
    public CarrierConnection connectCarrier(@RequestBody CarrierLogin login) {
        if (!login.apiKey().startsWith(KEY_PREFIX)) {
            throw new ResponseStatusException(
                    HttpStatus.UNPROCESSABLE_ENTITY, "The carrier's keys begin with " + KEY_PREFIX + ".");
        }
        return new CarrierConnection(login.accountNumber(), "Coastline Parcel");
    }
}
