package example.tidewater.catalog;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Repository;
import org.springframework.web.server.ResponseStatusException;

@Repository
class Catalog {
    private final Map<String, Product> bySku = new LinkedHashMap<>();

    Catalog() {
        add("ETH-GUJI-250", "Ethiopia Guji", Roast.LIGHT, 250, "16.50", 31);
        add("ETH-GUJI-1000", "Ethiopia Guji", Roast.LIGHT, 1000, "54.00", 2);
        add("COL-HUILA-250", "Colombia Huila", Roast.MEDIUM, 250, "14.90", 18);
        add("BLD-NIGHT-500", "Night Ferry Espresso", Roast.DARK, 500, "24.00", 7);
    }

    synchronized List<Product> matching(ProductSearch search) {
        String words = search.name().toLowerCase(Locale.ROOT);
        return bySku.values().stream()
                .filter(product -> product.name().toLowerCase(Locale.ROOT).contains(words))
                .filter(product -> search.roast() == null || search.roast() == product.roast())
                .toList();
    }

    synchronized Product update(String sku, UnaryOperator<Product> change) {
        Product updated = bySku.computeIfPresent(sku, (key, product) -> change.apply(product));
        if (updated == null) {
            throw new ResponseStatusException(HttpStatus.NOT_FOUND, "No product has the sku " + sku + ".");
        }
        return updated;
    }

    private void add(String sku, String name, Roast roast, int grams, String price, int bags) {
        bySku.put(sku, new Product(sku, name, roast, grams, new BigDecimal(price), bags));
    }
}
