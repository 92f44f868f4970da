package example.tidewater.catalog;

import jakarta.validation.constraints.NotNull;

public record ProductRef(@NotNull String sku) {}
