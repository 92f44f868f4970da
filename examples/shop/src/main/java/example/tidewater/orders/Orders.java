package example.tidewater.orders;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Repository;
import org.springframework.web.server.ResponseStatusException;

@Repository
public class Orders {
    private final Map<Long, Order> byId = new LinkedHashMap<>();

    Orders() {
        add(1041, "maya@example.com", Order.Status.DELIVERED, "2026-11-03T09:12:00Z", "ETH-GUJI-250", 2, "33.00");
        add(1057, "maya@example.com", Order.Status.PAID, "2026-11-18T16:40:00Z", "BLD-NIGHT-500", 1, "24.00");
        add(1058, "tomas@example.org", Order.Status.PAID, "2026-11-19T08:05:00Z", "ETH-GUJI-1000", 1, "54.00");
    }

    public synchronized Order get(long orderId) {
        Order order = byId.get(orderId);
        if (order == null) {
            throw new ResponseStatusException(HttpStatus.NOT_FOUND, "There is no order " + orderId + ".");
        }
        return order;
    }

    public synchronized List<Order> all() {
        return List.copyOf(byId.values());
    }

    List<Order> matching(CustomerSearch search) {
        return all().stream()
                .filter(order -> order.email().equalsIgnoreCase(search.email()))
                .filter(order -> search.status() == null || search.status() == order.status())
                .toList();
    }

    synchronized Order update(long orderId, UnaryOperator<Order> change) {
        Order updated = change.apply(get(orderId));
        byId.put(orderId, updated);
        return updated;
    }

    private void add(long id, String email, Order.Status status, String placedAt, String sku, int bags, String total) {
        List<Order.Line> lines = List.of(new Order.Line(sku, bags));
        BigDecimal nothing = new BigDecimal("0.00");
        byId.put(id, new Order(id, email, status, Instant.parse(placedAt), lines, new BigDecimal(total), nothing));
    }
}
