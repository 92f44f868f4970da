package example.tidewater.orders;

import ai.confiqure.Confiqure;
import ai.confiqure.ConfiqureVerifier;
import java.math.BigDecimal;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** FLOW: none. The engine asks this class about each refund before it shows the card. */
@Confiqure.Tool
@RestController
public class RefundCheck implements ConfiqureVerifier<Refund> {
    private final Orders orders;

    RefundCheck(Orders orders) {
        this.orders = orders;
    }

    /** Lowers a refund to what is left of the order's total. */
    @Override
    @PostMapping("/api/chat/checks/refund")
    public Confiqure.Verdict<Refund> verify(@RequestBody Confiqure.Check<Refund> check) {
        Refund refund = check.getValue();
        if (refund.amount().signum() <= 0) {
            return Confiqure.Verdict.notOk("A refund must be more than zero.");
        }
        BigDecimal left = orders.get(refund.orderId()).refundable();
        if (left.signum() <= 0) {
            return Confiqure.Verdict.notOk("This order is already refunded in full.");
        }
        return refund.amount().compareTo(left) <= 0
                ? Confiqure.Verdict.ok()
                : Confiqure.Verdict.corrected(new Refund(refund.orderId(), left, refund.reason(), null));
    }
}
