package example.tidewater.catalog;

import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;

/**
 * @param sku from a search result
 * @param price in US dollars
 */
public record PriceChange(@NotNull String sku, @NotNull BigDecimal price) {}
