package example.tidewater.shipping;

import jakarta.validation.constraints.NotNull;

public record LabelRequest(long orderId, @NotNull Service service) {}
