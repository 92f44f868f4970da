package example.tidewater.catalog;

import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;

/**
 * @param sku from a search result
 * @param bags how many to add
 * @param batch the code on the roast log, if the user gave one
 */
public record Restock(@NotNull String sku, int bags, String batch, LocalDate roastedOn) {}
