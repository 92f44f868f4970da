package example.tidewater.orders;

import ai.confiqure.Confiqure;
import ai.confiqure.ConfiqureVerifier;
import java.util.Locale;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** FLOW: none. The engine asks this class about each coupon code before it is used. */
@Confiqure.Tool
@RestController
public class CouponCheck implements ConfiqureVerifier<String> {
    /** Refuses an unknown code, and mends the spelling of a known one. */
    @Override
    @PostMapping("/api/chat/checks/coupon")
    public Confiqure.Verdict<String> verify(@RequestBody Confiqure.Check<String> check) {
        String code = check.getValue().replace(" ", "").toUpperCase(Locale.ROOT);
        if (!Coupon.exists(code)) {
            return Confiqure.Verdict.notOk("There is no coupon " + code + ".");
        }
        return code.equals(check.getValue()) ? Confiqure.Verdict.ok() : Confiqure.Verdict.corrected(code);
    }
}
