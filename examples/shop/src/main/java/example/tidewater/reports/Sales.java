package example.tidewater.reports;

import java.math.BigDecimal;

public record Sales(int orders, BigDecimal revenue) {}
