package example.tidewater.catalog;

import jakarta.validation.constraints.NotNull;

/**
 * @param name all or part of the coffee's name
 * @param roast leave out to search every roast
 */
public record ProductSearch(@NotNull String name, Roast roast) {}
