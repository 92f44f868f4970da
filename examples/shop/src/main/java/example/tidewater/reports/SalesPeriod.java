package example.tidewater.reports;

import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;

/** Both days count. */
public record SalesPeriod(@NotNull LocalDate from, @NotNull LocalDate to) {
    boolean contains(LocalDate day) {
        return !day.isBefore(from) && !day.isAfter(to);
    }
}
