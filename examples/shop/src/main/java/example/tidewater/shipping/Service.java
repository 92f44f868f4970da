package example.tidewater.shipping;

import java.math.BigDecimal;

public enum Service {
    GROUND("6.40"),
    TWO_DAY("11.80"),
    OVERNIGHT("27.50");

    final BigDecimal cost;

    Service(String cost) {
        this.cost = new BigDecimal(cost);
    }
}
