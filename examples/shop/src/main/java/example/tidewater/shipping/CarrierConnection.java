package example.tidewater.shipping;

import jakarta.validation.constraints.NotNull;

public record CarrierConnection(@NotNull String accountNumber, @NotNull String carrier) {}
