package example.tidewater.reports;

import ai.confiqure.Confiqure;
import ai.confiqure.spring.ConfiqureCallback;
import example.tidewater.orders.Order;
import example.tidewater.orders.Orders;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * FLOW: sales figures. Work out the first and last day from what the user said, and start the
 * report. It takes a moment: say so, and give the figures when they arrive.
 */
@Confiqure.Tool
@RestController
@RequestMapping("/api/chat/reports")
public class ReportsTool {
    private final Orders orders;

    ReportsTool(Orders orders) {
        this.orders = orders;
    }

    /** Adds up the orders of a period. The figures follow later. */
    @Confiqure.Async
    @PostMapping("/sales")
    public ResponseEntity<Void> salesReport(@RequestBody SalesPeriod period, ConfiqureCallback callback) {
        CompletableFuture.runAsync(() -> {
            if (period.to().isBefore(period.from())) {
                callback.fail("The period ends before it starts.");
            } else {
                callback.reply(salesIn(period));
            }
        });
        return ResponseEntity.accepted().build();
    }

    private Sales salesIn(SalesPeriod period) {
        List<BigDecimal> totals = orders.all().stream()
                .filter(order -> period.contains(order.placedAt().atOffset(ZoneOffset.UTC).toLocalDate()))
                .map(Order::total)
                .toList();
        return new Sales(totals.size(), totals.stream().reduce(BigDecimal.ZERO, BigDecimal::add));
    }
}
