package example.tidewater.orders;

import ai.confiqure.Confiqure;
import jakarta.validation.constraints.NotNull;

/**
 * @param status leave out to list every order
 */
public record CustomerSearch(
        @NotNull @Confiqure.Email(message = "That does not look like an email address.") String email,
        Order.Status status) {}
