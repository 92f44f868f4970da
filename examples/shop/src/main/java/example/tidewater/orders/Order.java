package example.tidewater.orders;

import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;

/** Amounts are in US dollars. */
public record Order(
        long orderId,
        @NotNull String email,
        @NotNull Status status,
        Instant placedAt,
        List<Line> lines,
        @NotNull BigDecimal total,
        BigDecimal refunded) {

    public enum Status {
        PAID,
        SHIPPED,
        DELIVERED
    }

    public record Line(@NotNull String sku, int bags) {}

    BigDecimal refundable() {
        return total.subtract(refunded);
    }

    Order withTotal(BigDecimal newTotal) {
        return new Order(orderId, email, status, placedAt, lines, newTotal, refunded);
    }

    Order withRefund(BigDecimal amount) {
        return new Order(orderId, email, status, placedAt, lines, total, refunded.add(amount));
    }
}
