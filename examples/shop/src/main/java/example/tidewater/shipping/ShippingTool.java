package example.tidewater.shipping;

import ai.confiqure.Confiqure;
import example.tidewater.orders.Order;
import example.tidewater.orders.Orders;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * FLOW: send out a paid order.
 * LABEL: use GROUND unless the user asks for speed. Afterwards give the tracking number and cost.
 * NOT SET UP: if a label is refused for that reason, walk the user through OnboardingTool and then
 * try again.
 */
@Confiqure.Tool
@RestController
@RequestMapping("/api/chat/shipping")
public class ShippingTool {
    private final Orders orders;

    ShippingTool(Orders orders) {
        this.orders = orders;
    }

    /** Buys a shipping label for an order. */
    @PostMapping("/label")
    public Label buyLabel(@RequestBody LabelRequest request) {
        Order order = orders.get(request.orderId());
        return new Label("CP%09dUS".formatted(order.orderId()), request.service(), request.service().cost);
    }
}
