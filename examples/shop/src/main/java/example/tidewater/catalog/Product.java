package example.tidewater.catalog;

import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;

/**
 * One coffee in one bag size.
 *
 * @param price in US dollars
 */
public record Product(
        @NotNull String sku,
        @NotNull String name,
        Roast roast,
        int grams,
        @NotNull BigDecimal price,
        int bagsInStock) {

    Product withMoreBags(int bags) {
        return new Product(sku, name, roast, grams, price, bagsInStock + bags);
    }

    Product withPrice(BigDecimal newPrice) {
        return new Product(sku, name, roast, grams, newPrice, bagsInStock);
    }
}
