package example.tidewater.catalog;

import jakarta.validation.constraints.NotNull;

public record OpenedPage(@NotNull String url) {}
