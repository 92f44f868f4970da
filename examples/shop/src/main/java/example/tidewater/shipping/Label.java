package example.tidewater.shipping;

import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;

public record Label(@NotNull String trackingNumber, Service service, @NotNull BigDecimal cost) {}
