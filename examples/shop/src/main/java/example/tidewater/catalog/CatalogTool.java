package example.tidewater.catalog;

import ai.confiqure.Confiqure;
import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * FLOW: the coffees on sale. Find the product first, then change it.
 * FIND: search with the words that the user gave. Each bag size is a product of its own, so when
 * several come back, list their sizes and ask which one is meant.
 * CHANGE: take the sku from a search result. Never build one from a name or a size.
 * AFTER: say what the product's stock or price is now.
 */
@Confiqure.Tool
@RestController
@RequestMapping("/api/chat/catalog")
public class CatalogTool {
    private final Catalog catalog;

    CatalogTool(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Finds the products whose name holds the given words. */
    @PostMapping("/search")
    public List<Product> search(@RequestBody ProductSearch search) {
        return catalog.matching(search);
    }

    /** Adds freshly roasted bags to a product's stock. */
    @PostMapping("/restock")
    public Product restock(@RequestBody Restock restock) {
        return catalog.update(restock.sku(), product -> product.withMoreBags(restock.bags()));
    }

    /** Changes the price that customers see in the shop. */
    @Confiqure.Confirm(text = "Change this price in the live shop?")
    @PostMapping("/price")
    public Product setPrice(@RequestBody PriceChange change) {
        return catalog.update(change.sku(), product -> product.withPrice(change.price()));
    }

    /** Opens a product's page, for its photos and tasting notes. */
    @Confiqure.Browser
    @Confiqure.Effect(Confiqure.OperationEffect.PAGE_OPENING)
    public OpenedPage openProduct(@RequestBody ProductRef product) {
        return null; // The page's own handler answers.
    }
}
