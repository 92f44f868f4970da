package example.tidewater.shipping;

import ai.confiqure.Confiqure;
import jakarta.validation.constraints.NotNull;

public record CarrierLogin(
        @NotNull String accountNumber,
        @NotNull @Confiqure.Secret(kind = Confiqure.SecretKind.TOKEN) String apiKey) {}
