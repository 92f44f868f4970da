package example.tidewater.orders;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;

enum Coupon {
    WELCOME10(10),
    HARVEST20(20);

    private final int percentOff;

    Coupon(int percentOff) {
        this.percentOff = percentOff;
    }

    static boolean exists(String code) {
        return Arrays.stream(values()).anyMatch(coupon -> coupon.name().equals(code));
    }

    BigDecimal discounted(BigDecimal total) {
        return total.multiply(BigDecimal.valueOf(100 - percentOff, 2)).setScale(2, RoundingMode.HALF_UP);
    }
}
