package example.tidewater.orders;

import ai.confiqure.Confiqure;
import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * FLOW: customers' orders. Look the order up before you say or change anything.
 * FIND: by its number if the user has one, otherwise by the customer's email address.
 * REFUND: ask how much and why. Never choose an amount yourself.
 * COUPON: apply the code that the user gave, then tell them the new total.
 */
@Confiqure.Tool
@RestController
@RequestMapping("/api/chat/orders")
public class OrdersTool {
    private final Orders orders;

    OrdersTool(Orders orders) {
        this.orders = orders;
    }

    /** Gets one order by its number. */
    @PostMapping("/by-number")
    public Order byNumber(@RequestBody OrderRef order) {
        return orders.get(order.orderId());
    }

    /** Lists a customer's orders. */
    @PostMapping("/by-customer")
    public List<Order> byCustomer(@RequestBody CustomerSearch search) {
        return orders.matching(search);
    }

    /** Takes a coupon's discount off an order. */
    @PostMapping("/coupon")
    public Order applyCoupon(@RequestBody CouponUse use) {
        Coupon coupon = Coupon.valueOf(use.code());
        return orders.update(use.orderId(), order -> order.withTotal(coupon.discounted(order.total())));
    }

    /** Pays money back to the customer's card. */
    @Confiqure.Confirm(text = "Refund this amount to the customer's card?")
    @PostMapping("/refund")
    public Order refund(@RequestBody Refund refund) {
        return orders.update(refund.orderId(), order -> order.withRefund(refund.amount()));
    }
}
