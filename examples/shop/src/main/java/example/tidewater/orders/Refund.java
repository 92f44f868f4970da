package example.tidewater.orders;

import ai.confiqure.Confiqure;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;

/**
 * @param amount in US dollars
 * @param approvedBy set by the back office, never by the chat
 */
@Confiqure.VerifiedBy(RefundCheck.class)
public record Refund(
        long orderId,
        @NotNull BigDecimal amount,
        @NotNull Reason reason,
        @Confiqure.SystemOnly String approvedBy) {

    public enum Reason {
        DAMAGED,
        LATE,
        WRONG_ITEM,
        CHANGED_MIND
    }
}
